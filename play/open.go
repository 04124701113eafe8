//go:build cgo

package play

import "agentsolve/play/internal/desktop"

func openRobot() (Desktop, error) {
	robot, err := desktop.Open()
	if err != nil {
		return nil, err
	}
	return robot, nil
}
