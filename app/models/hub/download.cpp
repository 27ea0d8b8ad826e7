#include "app/models/hub/download.h"

#include "app/models/files.h"
#include "app/models/hub/cache.h"
#include "app/models/hub/client.h"
#include "engine/core/interruption.h"

#include <QCryptographicHash>
#include <QLockFile>
#include <QSaveFile>
#include <QStorageInfo>

namespace vivalab::models {
namespace {

// Not huggingface_hub's ".incomplete": it guards those with a lock of another kind.
const QString partial = ".vivalab-partial";

QString blobPath(const HubSettings& settings, const Offer& offer, const HubFile& file) {
    return repositoryFolder(settings.cache, offer.name) + "/blobs/" + file.hash;
}

bool isWhole(const QString& blob, const HubFile& file) {
    return QFileInfo(blob).isFile() && QFileInfo(blob).size() == file.size;
}

void requireWritten(bool written, const QFileDevice& file) {
    if (!written) {
        throw ModelError(file.fileName(), "cannot write the file: " + file.errorString());
    }
}

/// A file on its way, and the checksum of what it has so far.
class PartialFile {
public:
    PartialFile(const QString& path, const HubFile& wanted)
        : m_file(path), m_wanted(wanted), m_hash(isGitBlob() ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256) {
        requireWritten(m_file.open(QFile::ReadWrite | QFile::Unbuffered), m_file);
        restartHash();
        for (QByteArray bytes; !(bytes = m_file.read(1 << 20)).isEmpty(); engine::throwIfStopped()) {
            m_hash.addData(bytes);
        }
    }

    qint64 size() const { return m_file.pos(); }

    void write(qint64 offset, const QByteArray& bytes) {
        if (offset == 0) {
            requireWritten(m_file.resize(0) && m_file.seek(0), m_file);
            restartHash();
        }
        if (size() + bytes.size() > m_wanted.size) {
            discard("the hub sent more than the size that it listed");
        }
        requireWritten(m_file.write(bytes) == bytes.size(), m_file);
        m_hash.addData(bytes);
    }

    void finish(const QString& blob) {
        if (size() < m_wanted.size) {
            throw ModelError(m_wanted.name, "the download ended early; try again to resume it");
        }
        if (m_hash.result().toHex() != m_wanted.hash) {
            discard("the checksum does not match, so the download was deleted; try again");
        }
        QFile::remove(blob);
        requireWritten(m_file.rename(blob), m_file);
    }

private:
    bool isGitBlob() const { return m_wanted.hash.size() == 40; }

    void restartHash() {
        m_hash.reset();
        if (isGitBlob()) {
            m_hash.addData("blob " + QByteArray::number(m_wanted.size) + '\0');
        }
    }

    [[noreturn]] void discard(const QString& cause) {
        m_file.remove();
        throw ModelError(m_wanted.name, cause);
    }

    QFile m_file;
    const HubFile& m_wanted;
    QCryptographicHash m_hash;
};

void link(const QString& snapshot, const HubFile& file) {
    const QString path = snapshot + "/" + file.name;
    if (!isWhole(path, file)) {
        QFile::remove(path);
        if (!QFile::link("../../blobs/" + file.hash, path)) {
            throw ModelError(path, "cannot link the file into the cache");
        }
    }
}

void recordBranch(const QDir& repository, const Offer& offer) {
    if (offer.branch != offer.revision) {
        QSaveFile reference(repository.filePath("refs/" + offer.branch));
        requireWritten(reference.open(QFile::WriteOnly) && reference.write(offer.revision.toLatin1()) > 0 &&
                           reference.flush() && reference.commit(),
                       reference);
    }
}

} // namespace

qint64 bytesPresent(const HubSettings& settings, const Offer& offer) {
    qint64 present = 0;
    for (const HubFile& file : offer.files) {
        const QString blob = blobPath(settings, offer, file);
        present += isWhole(blob, file) ? file.size : std::min(QFileInfo(blob + partial).size(), file.size);
    }
    return present;
}

QString download(const HubSettings& settings, const Offer& offer, const std::function<void(qint64)>& onProgress) {
    HubClient client(settings);
    const QDir repository(repositoryFolder(settings.cache, offer.name));
    QString snapshot = repository.filePath("snapshots/" + offer.revision);
    if (!QDir().mkpath(snapshot) || !repository.mkpath("blobs") || !repository.mkpath("refs")) {
        throw ModelError(repository.path(), "cannot make the folder");
    }
    QLockFile lock(repository.filePath(".vivalab-lock"));
    lock.setStaleLockTime(0);
    if (!lock.tryLock()) {
        throw ModelError(offer.name, lock.error() == QLockFile::LockFailedError
                                         ? "another Vivalab is downloading it"
                                         : "cannot write to " + repository.path());
    }
    const qint64 missing = offer.bytes() - bytesPresent(settings, offer);
    if (const qint64 room = QStorageInfo(repository).bytesAvailable(); room >= 0 && room < missing) {
        throw ModelError(settings.cache, QString("the download needs %1, and the disk has %2 free")
                                             .arg(describeBytes(missing), describeBytes(room)));
    }
    qint64 done = 0;
    for (const HubFile& file : offer.files) {
        if (const QString blob = blobPath(settings, offer, file); !isWhole(blob, file)) {
            PartialFile part(blob + partial, file);
            if (part.size() < file.size) {
                client.stream("/" + offer.name + "/resolve/" + offer.revision + "/" + file.name, file.name, part.size(),
                              [&](qint64 offset, const QByteArray& bytes) {
                                  part.write(offset, bytes);
                                  onProgress(done + part.size());
                              });
            }
            part.finish(blob);
        }
        link(snapshot, file);
        done += file.size;
    }
    recordBranch(repository, offer);
    return snapshot;
}

} // namespace vivalab::models
