package process

import (
	"math"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	ntResumeProcess      = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// group is a job object. It dies with its last handle, so also when we are killed.
type group struct{ job windows.Handle }

// startGroup starts the child suspended, so that it is in the job before it can
// start anything. The stack size is in the executable, set when it is linked.
func startGroup(cmd *exec.Cmd, _ Command) (group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{}, os.NewSyscallError("CreateJobObject", err)
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	var pinner runtime.Pinner // the call takes a uintptr, which a moving stack would leave behind
	pinner.Pin(&limits)
	defer pinner.Unpin()
	// Dying on an unhandled exception keeps a crash from opening a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		// In a group of its own, the child does not get our Ctrl-C and look crashed.
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
		err = cmd.Start()
	}
	if err == nil {
		err = joinAndResume(job, cmd.Process.Pid)
		if err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return group{}, err
	}
	return group{job}, nil
}

func joinAndResume(job windows.Handle, pid int) error {
	child, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, uint32(pid))
	if err != nil {
		return os.NewSyscallError("OpenProcess", err)
	}
	defer windows.CloseHandle(child)
	if err := windows.AssignProcessToJobObject(job, child); err != nil {
		return os.NewSyscallError("AssignProcessToJobObject", err)
	}
	// os/exec closes the thread handle that ResumeThread would need.
	status, _, _ := ntResumeProcess.Call(uintptr(child))
	if status != 0 {
		return os.NewSyscallError("NtResumeProcess", windows.NTStatus(status))
	}
	return nil
}

func (g group) kill() { _ = windows.TerminateJobObject(g.job, 1) }

// release waits for the job to empty, since files in use cannot be removed.
func (g group) release() {
	for deadline := time.Now().Add(time.Second); len(g.members()) > 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	_ = windows.CloseHandle(g.job)
}

func (g group) members() []uintptr {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		assigned, listed uint32
		pids             [64]uintptr
	}
	var pinner runtime.Pinner
	pinner.Pin(&list)
	defer pinner.Unpin()
	// With more members than fit it fails, and still lists those that do.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	return list.pids[:min(int(list.listed), len(list.pids))]
}

// memory uses the working set. The job's own figure is committed memory, which
// counts a large array that is never touched, and a judge does not.
func (g group) memory() (peak int64) {
	for _, pid := range g.members() {
		member, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
		if err != nil {
			continue
		}
		var counters struct { // PROCESS_MEMORY_COUNTERS
			size, pageFaults uint32
			peakWorkingSet   uintptr
			_                [7]uintptr
		}
		counters.size = uint32(unsafe.Sizeof(counters))
		ok, _, _ := getProcessMemoryInfo.Call(uintptr(member), uintptr(unsafe.Pointer(&counters)), uintptr(counters.size))
		if ok != 0 {
			peak = max(peak, int64(counters.peakWorkingSet))
		}
		_ = windows.CloseHandle(member)
	}
	return peak
}

func peakMemory(*os.ProcessState) int64 { return 0 }

// cpu includes the members that have ended.
func (g group) cpu() time.Duration {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in units of 100 ns
		_            [2]int64
		_            [4]uint32
	}
	var pinner runtime.Pinner
	pinner.Pin(&accounting)
	defer pinner.Unpin()
	// If it fails, the program seems idle, and the wall clock ends it.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return time.Duration(accounting.user+accounting.kernel) * 100
}

// isAsleep is not known: only an undocumented call gives the states of threads.
func (group) isAsleep() bool { return false }

func exitOf(state *os.ProcessState) (code int, signal string) {
	return windowsExit(uint32(state.ExitCode()))
}

// SignalName names an exception code, which is what Windows has for a signal.
func SignalName(number int) string { return exceptionName(uint32(number)) }

// LargestStack is unbounded, and without effect: a program's stack is set when it is linked.
func LargestStack() int64 { return math.MaxInt64 }

// KillMarked does nothing: a job's processes end when we do.
func KillMarked(string) {}

// WriteExecutable writes a file that is about to be run.
func WriteExecutable(path string, content []byte) error { return os.WriteFile(path, content, 0o700) }

// AdoptOrphans does nothing: no process leaves a job.
func AdoptOrphans() (killAll func()) { return func() {} }
