#include "app/cli/commands.h"

namespace vivalab::cli {

ExitCode importCards(const Invocation& invocation) {
    if (invocation.operands().isEmpty()) {
        throw CommandError(WrongUsage, "import needs a file");
    }
    throw CommandError(Failure, "no format has the extension of " + invocation.operands().front());
}

} // namespace vivalab::cli
