#pragma once

#include <QLockFile>

namespace vivalab {

/// A lock that lasts exactly as long as its owner. A lock file's age and contents prove nothing, since it may be a copy
/// or cut short by a power cut; but a running owner stops its removal.
class LockFile {
public:
    explicit LockFile(const QString& path) : m_file(path) { m_file.setStaleLockTime(0); }

    /// False if another holds it, or the file cannot be written.
    bool take() { return m_file.isLocked() || m_file.tryLock() || (m_file.removeStaleLockFile() && m_file.tryLock()); }
    /// Whether the first is why take() failed.
    bool heldByAnother() const { return m_file.error() == QLockFile::LockFailedError; }
    QString path() const { return m_file.fileName(); }
    void release() { m_file.unlock(); }

private:
    QLockFile m_file;
};

} // namespace vivalab
