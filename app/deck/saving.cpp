#include "app/deck/saving.h"

namespace vivalab::deck {

bool commitWhole(QSaveFile& file) {
    return file.flush() && file.commit();
}

std::optional<QString> saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !commitWhole(file)) {
        return file.errorString();
    }
    return std::nullopt;
}

} // namespace vivalab::deck
