#include "app/exchange/export/cache/cache.h"

#include "app/common/privacy.h"
#include "app/common/reading.h"
#include "engine/core/dispatch.h"
#include "engine/core/parameters.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <filesystem>

namespace vivalab::exchange {
namespace {

constexpr auto hashAlgorithm = QCryptographicHash::Blake2b_256;
constexpr qsizetype hashBytes = 32;
/// An entry may take this share of the limit, and the folder is trimmed whenever as much has been added.
constexpr qint64 sharesOfLimit = 16;

QByteArray hashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, hashAlgorithm);
}

qint64 roomOnDisk(qint64 bytes) {
    constexpr qint64 block = 4096;
    return (bytes + block - 1) / block * block;
}

const QDateTime launched = QDateTime::currentDateTimeUtc();

QByteArray readIdentity() {
    QFile program(QCoreApplication::applicationFilePath());
    QCryptographicHash hash(hashAlgorithm);
    // After an update the file is not the program that is running.
    if (!program.open(QIODevice::ReadOnly) || program.fileTime(QFile::FileMetadataChangeTime) > launched ||
        !hash.addData(&program)) {
        return {};
    }
    QByteArrayList parts{hash.result(), qVersion(), QSysInfo::prettyProductName().toUtf8()};
    try {
        parts << QByteArray(engine::kernels::active().level);
    } catch (const engine::InvalidRequest&) {
        return {}; // Each claim will say that it could not run.
    }
    return hashOf(parts.join('\n'));
}

} // namespace

QString cacheFolderFor(const QString& dataFolder) {
    const bool usual = dataFolder == QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    const QDir caches(usual ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation)
                            : QDir(dataFolder).filePath("cache"));
    return caches.filePath("export");
}

const QByteArray& programIdentity() {
    static const QByteArray identity = readIdentity();
    return identity;
}

Cache::Cache(const QString& folder, QByteArray program, qint64 mostBytes)
    : m_program(std::move(program)), m_folder(m_program.isEmpty() ? QString() : folder), m_mostBytes(mostBytes) {}

Cache::~Cache() {
    if (m_bytesSinceTrim > 0) {
        trim();
    }
}

QByteArray Cache::nameOf(const QByteArray& key) const {
    return hashOf(hashOf(m_program) + key).toHex();
}

// A file holds the hash of its name and value, then the value.
std::optional<QByteArray> Cache::find(const QByteArray& key) const {
    if (m_folder.isEmpty()) {
        return std::nullopt;
    }
    const QByteArray name = nameOf(key);
    const QFileInfo file(m_folder + '/' + name);
    const QByteArray bytes = readBytes(file.filePath(), m_mostBytes / sharesOfLimit, "too large").bytes;
    QByteArray value = bytes.mid(hashBytes);
    if (!bytes.startsWith(hashOf(name + value))) {
        return std::nullopt;
    }
    std::error_code ignored;
    std::filesystem::last_write_time(file.filesystemFilePath(), std::filesystem::file_time_type::clock::now(), ignored);
    return value;
}

void Cache::keep(const QByteArray& key, const QByteArray& value) {
    const qint64 room = roomOnDisk(hashBytes + value.size());
    if (m_folder.isEmpty() || room > m_mostBytes / sharesOfLimit || !makePrivateFolder(m_folder)) {
        return;
    }
    const QByteArray name = nameOf(key);
    const QFileInfo file(m_folder + '/' + name);
    // Not QSaveFile, which waits for the disk: here the hash catches what a crash or a full disk cuts short.
    QTemporaryFile draft(file.filePath());
    if (!draft.open() || draft.write(hashOf(name + value) + value) < 0 || !draft.flush()) {
        return;
    }
    std::error_code failure;
    std::filesystem::rename(QFileInfo(draft.fileName()).filesystemFilePath(), file.filesystemFilePath(), failure);
    draft.setAutoRemove(static_cast<bool>(failure));
    m_bytesSinceTrim += room;
    if (m_bytesSinceTrim > m_mostBytes / sharesOfLimit) {
        m_bytesSinceTrim = 0;
        trim();
    }
}

void Cache::trim() const {
    const QStringList entriesAndDrafts{QString("[0-9a-f]").repeated(2 * hashBytes) + '*'};
    qint64 total = 0;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList(entriesAndDrafts, QDir::Files, QDir::Time)) {
        total += roomOnDisk(file.size());
        if (total > m_mostBytes) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace vivalab::exchange
