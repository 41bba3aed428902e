package program

import "sync"

// keptProcesses are those that a lasting workspace keeps for other workspaces, by their keys.
type keptProcesses struct {
	mu  sync.Mutex
	all map[string]*keptProcess
}

type keptProcess struct {
	value  interface{ Close() }
	users  int // the builds of open workspaces that have asked for it
	checks int // how often its last user has left
}

// mostChecks is how many a process serves. A JVM keeps the garbage of each until its heap is full.
const mostChecks = 20

// Lasting returns something with processes that later builds and checks can use again. The first call with a key makes it, from
// a folder for its files and the settings for its processes' environment. That closes the others which no open workspace uses.
func Lasting[T interface{ Close() }](b *Builder, key string, create func(dir string, env []string) T) (found T, _ error) {
	w := b.workspace.lasting()
	kept := &w.kept
	kept.mu.Lock()
	defer kept.mu.Unlock()
	if kept.all[key] == nil {
		dir, err := w.NewDir()
		if err != nil {
			return found, err
		}
		kept.add(key, create(dir, []string{w.root.Mark()}))
	}
	one := kept.all[key]
	one.users++
	b.workspace.OnClose(func() { kept.release(key) })
	return one.value.(T), nil
}

// add is called with the lock held, as is removeUnused.
func (k *keptProcesses) add(key string, value interface{ Close() }) {
	k.removeUnused()
	if k.all == nil {
		k.all = map[string]*keptProcess{}
	}
	k.all[key] = &keptProcess{value: value}
}

func (k *keptProcesses) removeUnused() {
	for key, one := range k.all {
		if one.users == 0 {
			one.value.Close()
			delete(k.all, key)
		}
	}
}

func (k *keptProcesses) release(key string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	one := k.all[key]
	one.users--
	if one.users > 0 {
		return
	}
	one.checks++
	if one.checks == mostChecks {
		one.value.Close()
		delete(k.all, key)
	}
}

func (k *keptProcesses) closeUnused() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.removeUnused()
}
