#include "app/cli/commands.h"
#include "app/cli/output.h"

#include <QFile>

namespace vivalab::cli {

ExitCode schema(const Invocation& /*invocation*/) {
    QFile file(":/card.schema.json");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw CommandError(Failure, "cannot read the built-in schema: " + file.errorString());
    }
    for (const QString& line : QString::fromUtf8(file.readAll()).trimmed().split('\n')) {
        printLine(line);
    }
    return Success;
}

} // namespace vivalab::cli
