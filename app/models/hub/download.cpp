#include "app/models/hub/download.h"

#include "app/common/lock_file.h"
#include "app/models/files.h"
#include "app/models/hub/cache.h"
#include "app/models/hub/client.h"
#include "engine/core/interruption.h"

#include <QCryptographicHash>
#include <QSaveFile>
#include <QStorageInfo>

namespace vivalab::models {
namespace {

// Not huggingface_hub's ".incomplete": it guards those with a lock of another kind.
const QString partial = ".vivalab-partial";

QString blobPath(const HubSettings& settings, const Offer& offer, const HubFile& file) {
    return repositoryFolder(settings.cache, offer.name) + "/blobs/" + file.hash;
}

QString snapshotPath(const HubSettings& settings, const Offer& offer) {
    return repositoryFolder(settings.cache, offer.name) + "/snapshots/" + offer.revision;
}

bool isWhole(const QString& path, const HubFile& file) {
    return QFileInfo(path).isFile() && QFileInfo(path).size() == file.size;
}

/// A file's checksum, of the kind that the hub lists for it.
class Checksum {
public:
    explicit Checksum(const HubFile& wanted)
        : m_wanted(wanted), m_hash(isGitBlob() ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256) {
        restart();
    }

    void restart() {
        m_hash.reset();
        if (isGitBlob()) {
            add("blob " + QByteArray::number(m_wanted.size) + '\0');
        }
    }

    void add(const QByteArray& bytes) { m_hash.addData(bytes); }

    void addRestOf(QFile& file) {
        for (QByteArray bytes; !(bytes = file.read(1 << 20)).isEmpty(); engine::throwIfStopped()) {
            add(bytes);
        }
    }

    bool matches() const { return m_hash.result().toHex() == m_wanted.hash; }

private:
    bool isGitBlob() const { return m_wanted.hash.size() == 40; }

    const HubFile& m_wanted;
    QCryptographicHash m_hash;
};

bool isIntact(const QString& path, const HubFile& wanted) {
    QFile file(path);
    if (!isWhole(path, wanted) || !file.open(QFile::ReadOnly)) {
        return false;
    }
    Checksum checksum(wanted);
    checksum.addRestOf(file);
    return checksum.matches();
}

void requireWritten(bool written, const QFileDevice& file) {
    if (!written) {
        throw ModelError(file.fileName(), "cannot write the file: " + file.errorString());
    }
}

/// A file on its way, and the checksum of what it has so far.
class PartialFile {
public:
    PartialFile(const QString& path, const HubFile& wanted) : m_file(path), m_wanted(wanted), m_checksum(wanted) {
        requireWritten(m_file.open(QFile::ReadWrite | QFile::Unbuffered), m_file);
        m_checksum.addRestOf(m_file);
    }

    qint64 size() const { return m_file.pos(); }

    void write(qint64 offset, const QByteArray& bytes) {
        if (offset == 0) {
            requireWritten(m_file.resize(0) && m_file.seek(0), m_file);
            m_checksum.restart();
        }
        if (size() + bytes.size() > m_wanted.size) {
            discard("the hub sent more than the size that it listed");
        }
        requireWritten(m_file.write(bytes) == bytes.size(), m_file);
        m_checksum.add(bytes);
    }

    void finish(const QString& blob) {
        if (size() < m_wanted.size) {
            throw ModelError(m_wanted.name, "the download ended early; try again to resume it");
        }
        if (!m_checksum.matches()) {
            discard("the checksum does not match, so the download was deleted; try again");
        }
        QFile::remove(blob);
        requireWritten(m_file.rename(blob), m_file);
    }

private:
    [[noreturn]] void discard(const QString& cause) {
        m_file.remove();
        throw ModelError(m_wanted.name, cause);
    }

    QFile m_file;
    const HubFile& m_wanted;
    Checksum m_checksum;
};

void fetchBlob(HubClient& client, const Offer& offer, const HubFile& file, const QString& blob,
               const std::function<void(qint64)>& onProgress) {
    PartialFile part(blob + partial, file);
    if (part.size() < file.size) {
        client.stream(offer.pathOf(file.name), file.name, part.size(), [&](qint64 offset, const QByteArray& bytes) {
            part.write(offset, bytes);
            onProgress(part.size());
        });
    }
    part.finish(blob);
}

/// Where links cannot be made, the file itself goes into the snapshot.
void link(const QString& blob, const QString& path) {
    QFile::remove(path);
    if (!QFile::link("../../blobs/" + QFileInfo(blob).fileName(), path) && !QFile::rename(blob, path)) {
        throw ModelError(path, "cannot put the file into the cache");
    }
}

void recordBranch(const QDir& repository, const Offer& offer) {
    if (offer.branch != offer.revision) {
        QSaveFile reference(repository.filePath("refs/" + offer.branch));
        repository.mkpath(QFileInfo(reference.fileName()).absolutePath());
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
        const bool whole = isWhole(blob, file) || isWhole(snapshotPath(settings, offer) + "/" + file.name, file);
        present += whole ? file.size : std::min(QFileInfo(blob + partial).size(), file.size);
    }
    return present;
}

QString download(const HubSettings& settings, const Offer& offer, const std::function<void(qint64)>& onProgress) {
    HubClient client(settings);
    const QDir repository(repositoryFolder(settings.cache, offer.name));
    QString snapshot = snapshotPath(settings, offer);
    if (!QDir().mkpath(snapshot) || !repository.mkpath("blobs")) {
        throw ModelError(repository.path(), "cannot make the folder");
    }
    LockFile lock(repository.filePath(".vivalab-lock"));
    if (!lock.take()) {
        throw ModelError(offer.name, lock.heldByAnother() ? "another Vivalab is downloading it"
                                                          : "cannot write to " + repository.path());
    }
    const qint64 missing = offer.bytes() - bytesPresent(settings, offer);
    if (const qint64 room = QStorageInfo(repository).bytesAvailable(); room >= 0 && room < missing) {
        throw ModelError(settings.cache, QString("the download needs %1, and the disk has %2 free")
                                             .arg(describeBytes(missing), describeBytes(room)));
    }
    qint64 done = 0;
    for (const HubFile& file : offer.files) {
        const QString blob = blobPath(settings, offer, file);
        if (const QString path = snapshot + "/" + file.name; !isIntact(path, file)) {
            if (!isIntact(blob, file)) {
                fetchBlob(client, offer, file, blob, [&](qint64 bytes) { onProgress(done + bytes); });
            }
            link(blob, path);
        }
        done += file.size;
    }
    recordBranch(repository, offer);
    return snapshot;
}

} // namespace vivalab::models
