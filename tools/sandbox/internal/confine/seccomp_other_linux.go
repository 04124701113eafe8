//go:build !amd64 && !arm64

package confine

import "errors"

func restrictSystemCalls() error {
	return errors.New("the list of allowed system calls is written for amd64 and arm64 only")
}
