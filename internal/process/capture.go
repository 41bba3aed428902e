package process

import (
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// StderrKept is how much of each end of standard error is kept: Java names an
// exception first and Python last.
const StderrKept = 16 << 10

// lingerTime is how long a process that escaped its group may hold a pipe open.
const lingerTime = time.Second

var readBuffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// capture drains a pipe and keeps its beginning and its end, in bounded memory.
type capture struct {
	ourEnd, childEnd *os.File
	head, tail       []byte
	size             atomic.Int64
	drained          chan struct{}
}

// newCapture keeps everything if headSize is 0.
func newCapture(headSize int64, tailSize int) (*capture, error) {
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
			c.size.Add(int64(n))
			toHead := n
			if headSize > 0 {
				toHead = int(min(int64(n), headSize-int64(len(c.head))))
			}
			c.head = append(c.head, buffer[:toHead]...)
			c.tail = append(c.tail, buffer[toHead:n]...)
			c.tail = c.tail[:copy(c.tail, c.tail[max(0, len(c.tail)-tailSize):])]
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
