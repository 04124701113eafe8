package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// sectionKey is the annotation that puts a flag under a heading of the help.
const sectionKey = "section"

// The headings of flags that a player can pass over, in the order of the help.
const (
	sectionScreen = "Flags for the screen:"
	sectionModel  = "Flags for models and engines:"
)

// inSection puts the flags that add gives a command under a heading of its help.
func inSection(cmd *cobra.Command, heading string, add func()) {
	var before []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { before = append(before, f.Name) })
	add()
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if !slices.Contains(before, f.Name) {
			cobra.CheckErr(cmd.Flags().SetAnnotation(f.Name, sectionKey, []string{heading}))
		}
	})
}

// groupFlags makes the help of root's commands list their flags by section.
func groupFlags(root *cobra.Command) {
	cobra.AddTemplateFunc("flagSections", flagSections)
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), ".LocalFlags.FlagUsages", "flagSections .LocalFlags", 1))
}

// flagSections lists the flags that have no section, and then each section under its heading.
func flagSections(flags *pflag.FlagSet) string {
	var text strings.Builder
	for _, heading := range []string{"", sectionScreen, sectionModel} {
		section := pflag.NewFlagSet(heading, pflag.ContinueOnError)
		section.SortFlags = flags.SortFlags
		flags.VisitAll(func(f *pflag.Flag) {
			if strings.Join(f.Annotations[sectionKey], "") == heading {
				section.AddFlag(f)
			}
		})
		if heading != "" && section.HasFlags() {
			text.WriteString("\n" + heading + "\n")
		}
		text.WriteString(section.FlagUsages())
	}
	return text.String()
}
