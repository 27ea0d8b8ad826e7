#include "app/study/store/folder_lock.h"

#include "app/common/privacy.h"
#include "app/study/store/error.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUuid>

#include <cerrno>

// A sharer and a repair each make their own file first, and then look for the other's, so at least one sees the other.
namespace vivalab::study {
namespace {

const QString repairLock = "repair.lock";

/// Removes the file of an owner that has died.
bool isHeld(const QFileInfo& file) {
    LockFile lock(file.filePath());
    return file.exists() && !lock.take() && lock.heldByAnother();
}

QFileInfoList sharersIn(const QDir& locks) {
    return locks.entryInfoList({"open-*.lock"}, QDir::Files);
}

void removeDeadSharers(const QDir& locks) {
    const QDateTime settled = QDateTime::currentDateTimeUtc().addSecs(-60); // A new file may not be locked yet.
    for (const QFileInfo& file : sharersIn(locks)) {
        if (file.lastModified() < settled) {
            isHeld(file);
        }
    }
}

} // namespace

FolderLock::FolderLock(const QString& folder, Mode mode)
    : m_lock(folder + "/locks/" +
             (mode == Mode::Exclusive ? repairLock : "open-" + QUuid::createUuid().toString(QUuid::Id128) + ".lock")) {
    if (!makePrivateFolder(folder)) {
        throw StoreError(StoreError::Kind::ReadOnly,
                         QString("cannot use the folder %1 for progress: %2").arg(folder, qt_error_string(errno)));
    }
    const QDir locks(folder + "/locks");
    makePrivateFolder(locks.path());
    const QDeadlineTimer patience(std::chrono::seconds(2));
    const auto waitUntil = [&](const auto& free) {
        while (!free()) {
            if (patience.hasExpired()) {
                throw StoreError(
                    StoreError::Kind::Busy,
                    QString("the progress in %1 needs repair, and another copy of Vivalab is using it; close that copy")
                        .arg(folder));
            }
            QThread::msleep(10);
        }
    };
    // A disk that takes no lock file is no reason to refuse, and allows no repair.
    if (mode == Mode::Exclusive) {
        waitUntil([&] { return m_lock.take() || !m_lock.heldByAnother(); });
        waitUntil([&] { return std::ranges::none_of(sharersIn(locks), isHeld); });
        return;
    }
    removeDeadSharers(locks);
    waitUntil([&] {
        m_lock.take();
        makePrivate(m_lock.path());
        const bool repairing = isHeld(QFileInfo(locks, repairLock));
        if (repairing) {
            m_lock.release();
        }
        return !repairing;
    });
}

} // namespace vivalab::study
