#include "engine/core/dispatch.h"

#include "engine/core/parameters.h"
#include "engine/core/suggest.h"

#include <cstdlib>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

namespace vivalab::engine::kernels {

// Each is kernels/level.cpp, compiled with other flags.
namespace portable {
extern const Kernels table;
}
namespace avx2 {
extern const Kernels table;
}
namespace avx512 {
extern const Kernels table;
}

std::vector<const Kernels*> supportedLevels() {
    std::vector levels{&portable::table};
#ifdef VIVALAB_X86_KERNELS
    // These also ask whether the operating system saves the wide registers.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        levels.push_back(&avx2::table);
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
            levels.push_back(&avx512::table);
        }
    }
#endif
    return levels;
}

const Kernels& chooseLevel(std::span<const Kernels* const> levels, std::string_view name) {
    if (name.empty()) {
        return *levels.back();
    }
    std::vector<std::string> names;
    for (const Kernels* kernels : levels) {
        if (kernels->level == name) {
            return *kernels;
        }
        names.emplace_back(kernels->level);
    }
    throw InvalidRequest("on this processor VIVALAB_KERNELS must be one of " + joinNames(names) + ", not '" +
                         std::string(name) + "'");
}

const Kernels& active() {
    static const Kernels* const chosen = [] {
        const char* name = std::getenv("VIVALAB_KERNELS");
        return &chooseLevel(supportedLevels(), name == nullptr ? "" : name);
    }();
    return *chosen;
}

void flushDenormalsOnThisThread() {
#if defined(__SSE2__)
    _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
#elif defined(__aarch64__)
    constexpr std::uint64_t flushToZero = 1 << 24;
    std::uint64_t control = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    __asm__ volatile("msr fpcr, %0" : : "r"(control | flushToZero));
#endif
}

} // namespace vivalab::engine::kernels
