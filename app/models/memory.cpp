#include "app/models/memory.h"

#include "app/models/files.h"

namespace vivalab::models {

void requireMemory(const QString& model, double needed, double available) {
    if (needed > available) {
        throw ModelError(model, QString("the model is too large for memory: it needs %1, and %2 is available")
                                    .arg(describeBytes(needed), describeBytes(available)));
    }
}

} // namespace vivalab::models
