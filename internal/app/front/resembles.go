package front

import (
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/library"
)

// Resembles reports whether a source passes small cases of a problem that it may be for. It leaves no
// process behind, and its builds are in the cache for the check that follows.
func Resembles(processes *Processes, listing library.Listing, folderOptions library.Options, options check.Options) bool {
	processes.CatchInterrupts()
	workspace := processes.NewWorkspace()
	defer processes.Release(workspace)
	p, err := processes.Open(listing, workspace, folderOptions)
	return err == nil && check.Resembles(processes.Ctx, workspace, p, options, processes.Events)
}
