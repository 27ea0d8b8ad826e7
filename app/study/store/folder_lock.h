#pragma once

#include "app/common/lock_file.h"

namespace vivalab::study {

/// Every open connection shares this lock, and moving the store's file takes it alone: SQLite cannot tell that a file
/// was renamed under it. It ends with its process.
class FolderLock {
public:
    enum class Mode { Shared, Exclusive };

    /// Creates the folder if need be. Throws StoreError if the lock is not free within a few seconds.
    FolderLock(const QString& folder, Mode mode);

private:
    LockFile m_lock;
};

} // namespace vivalab::study
