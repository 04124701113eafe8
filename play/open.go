//go:build cgo

package play

import "agentsolve/play/internal/desktop"

func open() (Desktop, error) {
	robot, err := desktop.Open()
	if err != nil {
		return nil, err
	}
	return robot, nil
}
