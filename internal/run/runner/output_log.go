package runner

import (
	"errors"
	"io"
	"os"
)

// outputLog is a file that a host appends each run's output to. Appending is much
// cheaper than emptying or replacing a file for every case.
type outputLog struct {
	*os.File
	taken int64
}

const outputLogBytes = 1 << 20

func newOutputLog(path string) (*outputLog, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return &outputLog{File: file}, nil
}

func (l *outputLog) pending() int64 {
	end, _ := l.Seek(0, io.SeekEnd)
	return max(0, end-l.taken)
}

// take returns the two ends of what is pending, which has a size.
func (l *outputLog) take(size, headSize, tailSize int64) ([]byte, error) {
	headSize = min(headSize, size)
	tailSize = min(tailSize, size-headSize)
	kept := make([]byte, headSize+tailSize)
	_, errHead := l.ReadAt(kept[:headSize], l.taken)
	_, errTail := l.ReadAt(kept[headSize:], l.taken+size-tailSize)
	l.taken += size
	if l.taken > outputLogBytes {
		l.taken = 0
		return kept, errors.Join(errHead, errTail, l.Truncate(0))
	}
	return kept, errors.Join(errHead, errTail)
}
