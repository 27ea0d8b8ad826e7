#pragma once

#include <QByteArray>
#include <QString>

namespace vivalab::test {

/// Loads the bytes as a card file, and says which of the loader's promises that broke, if any.
QString brokenPromise(const QByteArray& content);

} // namespace vivalab::test
