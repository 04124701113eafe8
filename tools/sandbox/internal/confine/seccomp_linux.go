//go:build amd64 || arm64

package confine

import (
	"fmt"
	"os"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// allowedCalls are those that the Go runtime and the C library's threads need.
func allowedCalls() []uint32 {
	return []uint32{
		unix.SYS_FUTEX, unix.SYS_READ, unix.SYS_WRITE, unix.SYS_CLOSE, unix.SYS_EXIT, unix.SYS_EXIT_GROUP,
		unix.SYS_MMAP, unix.SYS_MUNMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_BRK,
		unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
		unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_CLOCK_GETTIME, unix.SYS_GETTIMEOFDAY,
		unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY, unix.SYS_GETPID, unix.SYS_GETTID, unix.SYS_GETRANDOM,
		unix.SYS_SET_ROBUST_LIST, unix.SYS_RSEQ,
		unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EVENTFD2,
	}
}

// Offsets in the kernel's struct seccomp_data, on a little-endian machine.
const (
	offsetNumber        = 0
	offsetArchitecture  = 4
	offsetFirstArgument = 16
)

// filter returns the allow-list as a BPF program. It is written out here because
// go-seccomp-bpf builds its name tables at every start of the program.
func filter() []unix.SockFilter {
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	// unless skips some instructions unless the test of the loaded word holds.
	unless := func(test uint16, operand uint32, skip uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: operand, Jf: skip}
	}
	verdict := func(action uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
	}
	allow, deny := verdict(unix.SECCOMP_RET_ALLOW), verdict(unix.SECCOMP_RET_ERRNO|uint32(unix.EPERM))

	architecture := uint32(unix.AUDIT_ARCH_X86_64)
	if runtime.GOARCH == "arm64" {
		architecture = unix.AUDIT_ARCH_AARCH64
	}
	program := []unix.SockFilter{
		load(offsetArchitecture), {Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: architecture, Jt: 1}, deny,
		load(offsetNumber),
	}
	for _, call := range allowedCalls() {
		program = append(program, unless(unix.BPF_JEQ, call, 1), allow)
	}
	self := uint32(os.Getpid()) //nolint:gosec // A process id fits.
	return append(program,
		// Threads but not processes. A filter can't read clone3's flags, so the C library is told to use clone.
		unless(unix.BPF_JEQ, unix.SYS_CLONE3, 1), verdict(unix.SECCOMP_RET_ERRNO|uint32(unix.ENOSYS)),
		unless(unix.BPF_JEQ, unix.SYS_CLONE, 4), load(offsetFirstArgument), unless(unix.BPF_JSET, unix.CLONE_THREAD, 1), allow, deny,
		// Signals to its own threads, by which Go preempts a goroutine.
		unless(unix.BPF_JEQ, unix.SYS_TGKILL, 3), load(offsetFirstArgument), unless(unix.BPF_JEQ, self, 1), allow,
		deny,
	)
}

// restrictSystemCalls puts the filter on every thread.
func restrictSystemCalls() error {
	runtime.LockOSThread() // Both calls must come from one thread.
	defer runtime.UnlockOSThread()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("giving up privileges: %w", err)
	}
	instructions := filter()
	program := unix.SockFprog{Len: uint16(len(instructions)), Filter: &instructions[0]}                                                                 //nolint:gosec // It is under a hundred long.
	thread, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program))) //nolint:gosec // The call takes a pointer.
	if errno != 0 {
		return fmt.Errorf("this kernel refuses seccomp filters: %w", errno)
	}
	if thread != 0 {
		return fmt.Errorf("thread %d has another seccomp filter", thread)
	}
	return nil
}
