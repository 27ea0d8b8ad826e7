#include "app/study/store/backups.h"

#include "app/common/privacy.h"
#include "app/study/store/card_files.h"
#include "app/study/store/paths.h"
#include "app/study/store/schema.h"
#include "app/study/store/spare.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

namespace vivalab::study {
namespace {

constexpr int dailyBackupsKept = 7;

QDir backupFolder(const QString& folder) {
    return {folder + "/backups"};
}

/// Newest first. Names start with a serial number, which orders them even if the clock goes back.
QList<QRegularExpressionMatch> backupNames(const QDir& folder) {
    static const QRegularExpression shape(
        R"(^(?<serial>\d{6})-(?<kind>daily|replaced)-(?<stamp>\d{8}T\d{6})Z\.sqlite$)");
    QList<QRegularExpressionMatch> names;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QRegularExpressionMatch match = shape.match(name); match.hasMatch()) {
            names.append(match);
        }
    }
    return names;
}

std::optional<Backup> describe(const QDir& folder, const QRegularExpressionMatch& name) {
    const QString stamp = name.captured("stamp");
    Backup backup{.path = folder.filePath(name.captured()),
                  .made = QDateTime(QDate::fromString(stamp.left(8), "yyyyMMdd"),
                                    QTime::fromString(stamp.right(6), "HHmmss"), QTimeZone::utc()),
                  .beforeRestore = name.captured("kind") == u"replaced"};
    try {
        Database database(backup.path, Database::Access::Frozen);
        checkedVersion(database);
        backup.reviews = database.value("SELECT count(*) FROM reviews WHERE NOT undone").toInt();
        backup.cardFiles = CardFiles::countIn(database);
        backup.revision = readRevision(database);
        backup.cardsDigest = CardFiles::digestIn(database);
        return backup;
    } catch (const StoreError&) {
        return {};
    }
}

void rotate(QDir folder) {
    int kept = 0;
    for (const QRegularExpressionMatch& name : backupNames(folder)) {
        if (name.captured("kind") == u"daily" && ++kept > dailyBackupsKept) {
            folder.remove(name.captured());
        }
    }
}

} // namespace

QList<Backup> listBackups(const QString& folder) {
    QList<Backup> backups;
    for (const QRegularExpressionMatch& name : backupNames(backupFolder(folder))) {
        if (const std::optional<Backup> backup = describe(backupFolder(folder), name)) {
            backups.append(*backup);
        }
    }
    return backups;
}

bool backupIsDue(const QString& folder, Database& store, const Moment& now) {
    // Under a day, so that someone who practises at about the same hour gets one daily.
    constexpr std::chrono::milliseconds spacing = std::chrono::hours(20);
    const QList<Backup> earlier = listBackups(folder);
    const auto latest = std::ranges::find(earlier, false, &Backup::beforeRestore);
    if (latest == earlier.end()) {
        return store.value("SELECT 1 FROM reviews LIMIT 1").isValid() || !CardFiles(folder).isEmpty();
    }
    const bool recent = std::abs(now.utcMs - latest->made.toMSecsSinceEpoch()) < spacing.count();
    return !latest->cardFiles ||
           (!recent && (latest->revision != readRevision(store) || latest->cardsDigest != CardFiles(folder).digest()));
}

void makeBackup(const QString& folder, Database& store, const Moment& now, bool beforeRestore) {
    const QDir backups = backupFolder(folder);
    makePrivateFolder(backups.path());
    const QTemporaryDir scratch = scratchIn(backups.path());
    const QString path = scratch.filePath("copy");
    store.run("VACUUM INTO ?", {path});
    {
        Database copy(path, Database::Access::ReadWrite);
        checkSound(copy); // A bad copy must not push out a good one.
        CardFiles(folder).copyInto(copy);
    }
    const QList<QRegularExpressionMatch> names = backupNames(backups);
    const int serial = names.isEmpty() ? 1 : names.first().captured("serial").toInt() + 1;
    putInPlace(path, backups.filePath(QString("%1-%2-%3.sqlite")
                                          .arg(serial, 6, 10, QChar('0'))
                                          .arg(beforeRestore ? "replaced" : "daily", fileStamp(now))));
    rotate(backups);
}

void unpackBackup(const Backup& backup, const QString& path) {
    Database source(backup.path, Database::Access::Frozen);
    if (checkedVersion(source) == 0) {
        throw damagedFile(backup.path, "it is empty");
    }
    checkSound(source);
    source.run("VACUUM INTO ?", {path});
    Database copy(path, Database::Access::ReadWrite);
    migrate(copy);
    copy.run("DROP TABLE IF EXISTS files");
    writeState(copy, "files", {});
}

void restoreBackup(const QString& folder, Database& store, const Backup& backup, const Moment& now) {
    const QTemporaryDir scratch = scratchIn(folder);
    unpackBackup(backup, scratch.filePath("store"));
    // Rows are replaced rather than the file, which other copies may have open.
    store.run("ATTACH ? AS restored", {scratch.filePath("store")});
    store.write([&] {
        // Copied while this is the only writer, so that no review falls between the copy and the restore.
        const CardFiles cards(folder);
        Database reader(store.path(), Database::Access::ReadWrite);
        makeBackup(folder, reader, now, true);
        for (const char* rows : {"reviews", "details", "state WHERE name = 'settings'"}) {
            store.run(QString("DELETE FROM main.%1").arg(rows));
            store.run(
                QString("INSERT INTO main.%1 SELECT * FROM restored.%2").arg(QString(rows).section(' ', 0, 0), rows));
        }
        renewRevision(store);
        Database source(backup.path, Database::Access::Frozen);
        cards.restoreFrom(source);
        discardSpare(folder);
    });
    store.run("DETACH restored");
}

} // namespace vivalab::study
