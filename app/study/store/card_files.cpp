#include "app/study/store/card_files.h"

#include "app/common/saving.h"
#include "app/deck/own_decks.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSet>

namespace vivalab::study {
namespace {

StoreError failure(const char* verb, const QString& path, const QString& cause) {
    return {StoreError::Kind::Other, QString("cannot %1 %2: %3").arg(verb, path, cause)};
}

} // namespace

CardFiles::CardFiles(const QString& dataFolder) : m_root(deck::OwnDecks(dataFolder).personalFolder()) {
    for (QDirIterator files(m_root.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        // One that cannot be read must not stop the backup of all the rest.
        if (const QFileInfo file = files.nextFileInfo(); file.isReadable()) {
            m_paths << m_root.relativeFilePath(file.filePath());
        }
    }
    m_paths.sort();
}

QByteArray CardFiles::read(const QString& path) const {
    QFile file(m_root.filePath(path));
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw failure("read", file.fileName(), file.errorString());
    }
    return bytes;
}

QString CardFiles::digest() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& path : m_paths) {
        hash.addData(path.toUtf8() + '\0' + QCryptographicHash::hash(read(path), QCryptographicHash::Sha256));
    }
    return QString::fromLatin1(hash.result().toHex());
}

void CardFiles::copyInto(Database& backup) const {
    backup.write([&] {
        backup.run("DROP TABLE IF EXISTS files"); // The store may be a backup that was put in place by hand.
        backup.run("CREATE TABLE files (path TEXT PRIMARY KEY, bytes BLOB)");
        // Taken first, so that an edit made during the copy counts as a change next time.
        backup.run("REPLACE INTO state VALUES ('files', json_quote(?))", {digest()});
        for (const QString& path : m_paths) {
            backup.run("INSERT INTO files VALUES (?, ?)", {path, read(path)});
        }
    });
}

void CardFiles::checkWritable(const QString& path) const {
    QString above = m_root.path();
    for (const QString& part : path.split('/')) {
        above += '/' + part;
        if (part.isEmpty() || part.startsWith('.') || QFileInfo(above).isSymLink()) {
            throw failure("restore", path, "it would be written through a link, or outside your cards");
        }
    }
}

void CardFiles::restoreFrom(Database& backup) const {
    if (!countIn(backup)) {
        return;
    }
    QSet<QString> kept;
    backup.run("SELECT path FROM files", {}, [&](const QSqlQuery& row) {
        checkWritable(row.value(0).toString());
        kept << row.value(0).toString();
    });
    // First, since on a Mac a name that differs only in case is the same file.
    for (const QString& path : m_paths) {
        if (QFile file(m_root.filePath(path)); !kept.contains(path) && !file.remove()) {
            throw failure("remove", file.fileName(), file.errorString());
        }
    }
    backup.run("SELECT path, bytes FROM files", {}, [&](const QSqlQuery& row) {
        const QString path = m_root.filePath(row.value(0).toString());
        m_root.mkpath(QFileInfo(path).path());
        if (const std::optional<QString> error = saveFile(path, row.value(1).toByteArray())) {
            throw failure("restore", path, *error);
        }
    });
}

std::optional<int> CardFiles::countIn(Database& backup) {
    if (digestIn(backup).isEmpty()) {
        return {};
    }
    return backup.value("SELECT count(*) FROM files").toInt();
}

QString CardFiles::digestIn(Database& backup) {
    return backup.value("SELECT json_extract(value, '$') FROM state WHERE name = 'files'").toString();
}

} // namespace vivalab::study
