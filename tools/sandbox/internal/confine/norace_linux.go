//go:build !race

package confine

// shadowFactor is above 1 only under the race detector.
const shadowFactor = 1
