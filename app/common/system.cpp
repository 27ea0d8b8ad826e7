#include "app/common/system.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <limits>
#include <sys/mman.h>
#include <unistd.h>

#ifdef Q_OS_MACOS
#include <mach/mach.h>
#endif

namespace vivalab {
namespace {

double installedMemory() {
    return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

#ifdef Q_OS_LINUX
double numberIn(const QString& path, const QString& pattern) {
    QFile file(path);
    const QRegularExpressionMatch match =
        QRegularExpression(pattern).match(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
    return match.hasMatch() ? match.captured(1).toDouble() : std::numeric_limits<double>::infinity();
}
#endif

} // namespace

double availableMemory() {
    double available = installedMemory();
#if defined(Q_OS_LINUX)
    available = std::min({available, 1024 * numberIn("/proc/meminfo", R"(MemAvailable:\s*(\d+) kB)"),
                          numberIn("/sys/fs/cgroup/memory.max", R"(^(\d+))"),
                          numberIn("/sys/fs/cgroup/memory/memory.limit_in_bytes", R"(^(\d+))")});
#elif defined(Q_OS_MACOS)
    // It keeps few pages free, and makes room by compressing any that are neither wired nor compressed already.
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    if (host_statistics64(mach_host_self(), HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count) ==
        KERN_SUCCESS) {
        available -= static_cast<double>(vm_kernel_page_size) * (pages.wire_count + pages.compressor_page_count);
    }
#endif
    return available;
}

void releasePages(QByteArrayView mapped) {
    const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    const std::uintptr_t before = reinterpret_cast<std::uintptr_t>(mapped.data()) % page;
    madvise(const_cast<char*>(mapped.data() - before), before + mapped.size(), MADV_DONTNEED);
}

bool syncToDisk(const QString& path) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    // Some file systems cannot sync a folder, and say EINVAL.
    const bool synced = descriptor >= 0 && (::fsync(descriptor) == 0 || errno == EINVAL);
    const int cause = errno;
#ifdef Q_OS_MACOS
    ::fcntl(descriptor, F_FULLFSYNC); // There fsync() reaches only the drive's cache.
#endif
    ::close(descriptor);
    errno = cause;
    return synced;
}

void yieldToWindow() {
#ifdef Q_OS_LINUX
    // Here niceness belongs to a thread, and QThread's priorities either do nothing or starve it. macOS favours the
    // window's thread by itself.
    [[maybe_unused]] thread_local const int niceness = nice(10);
#endif
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void leadOwnGroup(QProcess& process) {
    process.setChildProcessModifier([] { setsid(); });
}

void killGroup(qint64 leader) {
    if (leader > 0) { // 0 would mean our own group.
        ::kill(static_cast<pid_t>(-leader), SIGKILL);
    }
}

} // namespace vivalab
