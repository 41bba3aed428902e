package process

import (
	"os"
	"sync"
	"time"
)

// StderrKept is how much of each end of standard error is kept: Java names an
// exception first and Python last.
const StderrKept = 16 << 10

// lingerTime is how long a process that escaped its group may hold a pipe open.
const lingerTime = time.Second

// outputFile takes standard output. It is a file, as on a judge: into a pipe, Node
// writes asynchronously and loses what is left when a program calls process.exit.
type outputFile struct {
	*os.File
	unlinked bool
}

func newOutputFile(dir string) (outputFile, error) {
	file, err := os.CreateTemp(dir, "banrye-output-")
	if err != nil {
		return outputFile{}, err
	}
	return outputFile{file, os.Remove(file.Name()) == nil}, nil // Windows keeps an open file
}

func (f outputFile) size() int64 {
	info, err := f.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

func (f outputFile) head(limit int64) ([]byte, error) {
	content := make([]byte, min(limit, f.size()))
	_, err := f.ReadAt(content, 0)
	return content, err
}

func (f outputFile) discard() {
	f.Close()
	if !f.unlinked {
		_ = os.Remove(f.Name())
	}
}

var readBuffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// capture drains standard error and keeps its two ends, in bounded memory.
type capture struct {
	ourEnd, childEnd *os.File
	head, tail       []byte
	drained          chan struct{}
}

func newCapture() (*capture, error) {
	ourEnd, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{ourEnd: ourEnd, childEnd: childEnd, drained: make(chan struct{})}
	go func() {
		defer close(c.drained)
		buffer := readBuffers.Get().(*[32 << 10]byte)
		defer readBuffers.Put(buffer)
		for {
			n, err := ourEnd.Read(buffer[:])
			toHead := min(n, StderrKept-len(c.head))
			c.head = append(c.head, buffer[:toHead]...)
			c.tail = append(c.tail, buffer[toHead:n]...)
			c.tail = c.tail[:copy(c.tail, c.tail[max(0, len(c.tail)-StderrKept):])]
			if err != nil {
				return
			}
		}
	}()
	return c, nil
}

// finish returns what was kept, once the writers are gone.
func (c *capture) finish() []byte {
	c.childEnd.Close()
	_ = c.ourEnd.SetReadDeadline(time.Now().Add(lingerTime)) // unsupported on Windows, where nothing escapes a job
	<-c.drained
	c.ourEnd.Close()
	return append(c.head, c.tail...)
}
