//go:build race

package confine

// shadowFactor allows for the race detector, which maps several bytes of its own for each one.
const shadowFactor = 8
