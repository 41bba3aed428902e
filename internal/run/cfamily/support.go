package cfamily

import (
	"context"
	"embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/run/program"
)

// hosts are copied into every build's folder.
//
//go:embed hosts
var hosts embed.FS

const (
	hostFile           = "banrye_host.c"
	supportHeader      = "banrye_support.h"
	samplerFile        = "banrye_sampler.c"
	temporaryFilesFile = "banrye_tmpfile.c"
	switchFile         = "banrye_switch.c"
	checksFile         = "banrye_checks.c"
	tracerHeader       = "banrye_tracer.h"
	tracerFile         = "banrye_tracer.cpp"
)

// compiledSupport returns the objects of some files of our own, with their names in the same order.
// They are the same for every program, so the cache has them.
func compiledSupport(ctx context.Context, u unit, files []string) (names []string, objects map[string]string, err error) {
	objects = map[string]string{}
	for _, file := range files {
		name := strings.TrimSuffix(file, filepath.Ext(file)) + ".o"
		args := slices.Concat([]string{"-O1", "-w", "-include", supportHeader, "-c", file, "-o", name}, u.system.flags(program.UsualStack))
		if file == tracerFile {
			args = append(args, "-std=gnu++11")
		}
		dir, err := u.Compile(ctx, program.FilesIn(hosts, "hosts"), nil, args...)
		if err != nil {
			return nil, nil, err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, nil, err
		}
		names, objects[name] = append(names, name), string(content)
	}
	return names, objects, nil
}
