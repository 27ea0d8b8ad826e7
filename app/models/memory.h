#pragma once

#include <QString>

namespace vivalab::models {

/// Throws ModelError, naming the model, if it needs more bytes than are available.
void requireMemory(const QString& model, double needed, double available);

} // namespace vivalab::models
