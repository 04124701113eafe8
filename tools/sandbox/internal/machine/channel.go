package machine

import (
	"go/types"
	"reflect"
)

func send(channel, value any) {
	c := reflect.ValueOf(channel)
	c.Send(Coerce(reflect.ValueOf(value), c.Type().Elem()))
}

func receive(channel, target any) bool {
	value, ok := reflect.ValueOf(channel).Recv()
	storeValue(target, value)
	return ok
}

func closeChannel(channel any) { reflect.ValueOf(channel).Close() }

// choose is a select statement. Each case is three operands: a types.ChanDir as
// an int, the channel, and the value to send or a pointer for the one received.
// It returns the case chosen, or -1 for the default.
func choose(blocking bool, operands ...any) (chosen int, ok bool) {
	const perCase = 3
	cases := make([]reflect.SelectCase, len(operands)/perCase)
	for i := range cases {
		direction, channel, value := operands[i*perCase], reflect.ValueOf(operands[i*perCase+1]), operands[i*perCase+2]
		cases[i] = reflect.SelectCase{Dir: reflect.SelectRecv, Chan: channel}
		if direction == int(types.SendOnly) {
			cases[i].Dir, cases[i].Send = reflect.SelectSend, Coerce(reflect.ValueOf(value), channel.Type().Elem())
		}
	}
	if !blocking {
		cases = append(cases, reflect.SelectCase{Dir: reflect.SelectDefault})
	}
	chosen, received, ok := reflect.Select(cases)
	switch cases[chosen].Dir {
	case reflect.SelectDefault:
		return -1, false
	case reflect.SelectRecv:
		storeValue(operands[chosen*perCase+2], received)
	}
	return chosen, ok
}
