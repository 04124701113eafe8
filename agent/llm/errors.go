package llm

import "agentsolve/internal/setting"

// ErrorKind says why a call failed, so that a caller can choose what to do next.
type ErrorKind string

// The kinds of failure.
const (
	NoKey           ErrorKind = "no_key"           // the service needs a key and none is set
	BadKey          ErrorKind = "bad_key"          // the key is wrong, or lacks permission
	UnknownModel    ErrorKind = "unknown_model"    // no such model or deployment at this address
	Quota           ErrorKind = "quota"            // the account's credit or allowance is used up
	ContextOverflow ErrorKind = "context_overflow" // a shorter conversation may succeed
	ToolsRefused    ErrorKind = "tools_refused"    // the same call without tools may succeed
	Unavailable     ErrorKind = "unavailable"      // no usable reply, even after retries
	Region          ErrorKind = "region"           // the service is not offered where the request came from
	Filtered        ErrorKind = "filtered"         // a content filter blocked this request; others may pass
	BadRequest      ErrorKind = "bad_request"      // the service rejected the request for another reason
)

// Error is a failure of the model's service. Its message is one line that
// names the cause, and the cure if one is known. It is safe for a terminal, and
// never holds the key or a header's value.
type Error struct {
	Kind    ErrorKind
	Message string

	mendedBy setting.Name
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Setting names the setting that the cure speaks of, such as "protocol", so that
// a front end can say where to change it. It is "" if there is none.
func (e *Error) Setting() string { return string(e.mendedBy) }

// Permanent reports whether every call will fail alike until the user changes
// a setting or the account, so that a batch of calls may as well stop.
func (e *Error) Permanent() bool {
	return e.Kind == NoKey || e.Kind == BadKey || e.Kind == UnknownModel || e.Kind == Quota || e.Kind == Region
}
