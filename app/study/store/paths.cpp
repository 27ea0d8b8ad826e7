#include "app/study/store/paths.h"

#include "app/common/privacy.h"
#include "app/common/system.h"
#include "app/study/store/error.h"

#include <cerrno>
#include <cstdio>

namespace vivalab::study {

QString fileStamp(const Moment& moment) {
    return moment.toDateTime().toUTC().toString("yyyyMMdd'T'HHmmss'Z'");
}

QTemporaryDir scratchIn(const QString& folder) {
    QTemporaryDir scratch(folder + "/unfinished-XXXXXX");
    if (!scratch.isValid()) {
        throw StoreError(StoreError::Kind::ReadOnly,
                         QString("cannot write in %1: %2").arg(folder, scratch.errorString()));
    }
    return scratch;
}

void putInPlace(const QString& finished, const QString& to) {
    makePrivate(finished);
    if (!syncToDisk(finished) || std::rename(QFile::encodeName(finished), QFile::encodeName(to)) != 0 ||
        !syncToDisk(QFileInfo(to).path())) {
        throw StoreError(StoreError::Kind::Other, QString("cannot write %1: %2").arg(to, qt_error_string(errno)));
    }
}

} // namespace vivalab::study
