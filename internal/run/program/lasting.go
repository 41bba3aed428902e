package program

// Lasting returns something with processes that later builds and checks can use again. The first call with a key makes it,
// from a folder for its files and the settings for its processes' environment. It is closed with the lasting workspace.
func Lasting[T interface{ Close() }](b *Builder, key string, create func(dir string, env []string) T) (T, error) {
	w := b.workspace.lasting()
	return once(w, key, func() (created T, _ error) {
		dir, err := w.NewDir()
		if err == nil {
			created = create(dir, []string{w.root.Mark()})
			w.OnClose(created.Close)
		}
		return created, err
	})
}
