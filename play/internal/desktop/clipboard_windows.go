package desktop

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The clipboard's standard formats. Windows makes each from its kin on request.
const (
	formatDIB         = 8
	formatUnicodeText = 13
	formatFileDrop    = 15
)

func user32(name string) *windows.LazyProc   { return systemCall("user32.dll", name) }
func kernel32(name string) *windows.LazyProc { return systemCall("kernel32.dll", name) }

func systemCall(library, name string) *windows.LazyProc {
	return windows.NewLazySystemDLL(library).NewProc(name)
}

// paste waits its turn, since one thread at a time has the clipboard open.
func paste(ctx context.Context) (Copied, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for {
		if opened, _, _ := user32("OpenClipboard").Call(0); opened != 0 {
			break
		}
		select {
		case <-time.After(20 * time.Millisecond):
		case <-ctx.Done():
			return Copied{}, pasteInterrupted(ctx)
		}
	}
	defer func() { _, _, _ = user32("CloseClipboard").Call() }()

	copied := Copied{Picture: clipboardData(namedFormat("PNG")), Files: droppedFiles(clipboardData(formatFileDrop))}
	if copied.Picture == nil {
		copied.Picture = bitmapFile(clipboardData(formatDIB))
	}
	// Password managers add this format.
	if secret, _, _ := user32("IsClipboardFormatAvailable").Call(namedFormat("ExcludeClipboardContentFromMonitorProcessing")); secret == 0 {
		copied.Text = wideStrings(clipboardData(formatUnicodeText))[0]
	}
	return copied, nil
}

func namedFormat(name string) uintptr {
	format, _, _ := user32("RegisterClipboardFormatW").Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(name))))
	return format
}

// clipboardData copies the open clipboard's content in one format, or returns nil.
func clipboardData(format uintptr) []byte {
	handle, _, _ := user32("GetClipboardData").Call(format)
	if handle == 0 {
		return nil
	}
	size, _, _ := kernel32("GlobalSize").Call(handle)
	address, _, _ := kernel32("GlobalLock").Call(handle)
	if address == 0 {
		return nil
	}
	defer func() { _, _, _ = kernel32("GlobalUnlock").Call(handle) }()
	data := make([]byte, size)
	_, _, _ = systemCall("ntdll.dll", "RtlMoveMemory").Call(uintptr(unsafe.Pointer(unsafe.SliceData(data))), address, size)
	return data
}
