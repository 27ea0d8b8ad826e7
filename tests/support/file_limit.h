#pragma once

#include <QScopeGuard>

#include <csignal>
#include <functional>
#include <sys/resource.h>

namespace vivalab::test {

/// Runs `work` as if the disk had no room past `bytes` in any file.
inline void withFileLimit(rlim_t bytes, const std::function<void()>& work) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{bytes, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
    setrlimit(RLIMIT_FSIZE, &tight);
    work();
}

} // namespace vivalab::test
