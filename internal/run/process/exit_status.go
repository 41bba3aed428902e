package process

import "fmt"

// windowsExit tells a status that a program returned from the code of an exception that
// ended it. Both are 32 bits, and "return -1" must not show as 4294967295.
func windowsExit(status uint32) (code int, exception string) {
	const lowestReturned = -1 << 16
	if int32(status) < lowestReturned {
		return 0, exceptionName(status)
	}
	return int(int32(status)), ""
}

func exceptionName(code uint32) string {
	name, known := map[uint32]string{
		0x80000003: "BREAKPOINT",
		0xC0000005: "ACCESS_VIOLATION",
		0xC000001D: "ILLEGAL_INSTRUCTION",
		0xC0000094: "INTEGER_DIVIDE_BY_ZERO",
		0xC0000095: "INTEGER_OVERFLOW",
		0xC00000FD: "STACK_OVERFLOW",
		0xC0000135: "DLL_NOT_FOUND",
		0xC0000374: "HEAP_CORRUPTION",
		0xC0000409: "STACK_BUFFER_OVERRUN",
	}[code]
	if !known {
		return fmt.Sprintf("exception 0x%X", code)
	}
	return name
}
