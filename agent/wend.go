package agent

import (
	"context"
	"fmt"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools"
)

// preferCommonWords makes tool refuse a Wend tiling whose words are rarer than
// best's. The word list allows many a published board several tilings, which
// the board's Check can't tell apart, and the game accepts only one.
func preferCommonWords(tool tools.Tool, b *puzzle.Wend, best [][]int) tools.Tool {
	call := tool.Call
	tool.Call = func(ctx context.Context, input string) (tools.Result, error) {
		result, err := call(ctx, input)
		if err != nil || !result.Solved {
			return result, err
		}
		candidates, err := solvers.Candidates(ctx, b)
		if err != nil {
			return tools.Result{}, fmt.Errorf("ranking the words: %w", err)
		}
		got, least := rankSum(candidates, b.Words(result.Answer)), rankSum(candidates, b.Words(best))
		if got <= least {
			return result, nil
		}
		refused := faulted(&puzzle.Violation{Rule: "rare", Message: fmt.Sprintf(
			"the words %v fit, but commoner ones do too: their ranks add up to %d, and %d is possible", b.Words(result.Answer), got, least)})
		refused.Answer = result.Answer
		return refused, nil
	}
	return tool
}

func rankSum(candidates []solvers.Candidate, words []string) int {
	ranks := make(map[string]int, len(candidates))
	for _, candidate := range candidates {
		ranks[candidate.Word] = candidate.Rank
	}
	sum := 0
	for _, word := range words {
		sum += ranks[word]
	}
	return sum
}
