package main

import (
	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/play"
)

// addScreenFlags adds the flags that take the picture from the desktop.
func addScreenFlags(cmd *cobra.Command, o *cli.ScreenOptions) {
	f := cmd.Flags()
	f.BoolVar(&o.Screen, "screen", false, "capture the screen, whatever standard input is")
	f.BoolVar(&o.Clipboard, "clipboard", false, "read the screenshot, file or text board on the clipboard")
	f.Var(durationFlag(&o.Wait, 0), "wait", "watch the screen this long for a game that holds still, such as 30s")
	f.Lookup("wait").DefValue = "" // Help would otherwise offer 0s, which the flag refuses.
	f.Var(countFlag(&o.Display, 0), "display", "search only this monitor, counted from 1 (default: all)")
}

// addPlayFlags adds the flags that enter the answer on screen.
func addPlayFlags(cmd *cobra.Command, o *cli.PlayOptions) {
	f := cmd.Flags()
	f.BoolVar(&o.Play, "play", false, "enter the answer on screen; this may break a site's terms")
	f.BoolVar(&o.DryRun, "dry-run", false, "with --play: print the moves and touch nothing")
	f.Var(&checkedFlag{kind: "PACE", text: string(play.Human), set: func(text string) (err error) {
		o.Pace, err = play.ParsePace(text)
		return err
	}}, "pace", "with --play: human or fast")
	complete(cmd, "pace", cobra.ShellCompDirectiveNoFileComp, string(play.Human), string(play.Fast))
}
