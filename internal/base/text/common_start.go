package text

// CommonStart is the number of bytes with which two texts both begin.
func CommonStart(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
