//go:build !cgo

package play

import "agentsolve/play/internal/desktop"

func openRobot() (Desktop, error) { return nil, desktop.NoRobot() }
