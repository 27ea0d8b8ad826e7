#include "app/study/store/database.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace vivalab::study {
namespace {

/// SQLite's primary result codes.
enum Code {
    Perm = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    NotADb = 26
};

StoreError explain(const QSqlError& error, const QString& path) {
    using Kind = StoreError::Kind;
    constexpr int primaryCode = 0xFF;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case Busy:
    case Locked:
        return {Kind::Busy, QString("another program is writing to %1; try again in a moment").arg(path)};
    case Perm:
    case ReadOnly:
    case CantOpen:
        return {
            Kind::ReadOnly,
            QString("cannot write to %1: the file or its folder is read-only; allow writing and try again").arg(path)};
    case IoError:
    case Full:
        return {Kind::DiskFull,
                QString("cannot write to %1: the disk is full or failing; free some space and try again").arg(path)};
    case Corrupt:
    case NotADb:
        return damagedFile(path, error.databaseText());
    default:
        return {Kind::Other, QString("cannot use %1: %2").arg(path, error.text())};
    }
}

QString uniqueName() {
    static std::atomic<quint64> count = 0;
    return QString("progress-%1").arg(++count);
}

} // namespace

StoreError damagedFile(const QString& path, const QString& detail) {
    return {StoreError::Kind::Damaged, QString("%1 is damaged (%2)").arg(path, detail.simplified())};
}

bool survives(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const StoreError& error) {
        if (error.kind != StoreError::Kind::Damaged) {
            throw;
        }
        return false;
    }
}

Database::Database(const QString& path, Access access) : m_path(path), m_name(uniqueName()) {
    auto closeOnError = qScopeGuard([this] { close(); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    if (access == Access::Frozen) {
        database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY");
        database.setDatabaseName(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + "?immutable=1");
    } else {
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=5000");
        database.setDatabaseName(path);
    }
    if (!database.open()) {
        throw explain(database.lastError(), path);
    }
    if (access == Access::Alone) {
        run("PRAGMA locking_mode = EXCLUSIVE");
    }
    run("PRAGMA fullfsync = ON");      // Without it a sync on macOS reaches only the drive's cache.
    run("PRAGMA temp_store = MEMORY"); // So that sorting needs no disk.
    closeOnError.dismiss();
}

Database::~Database() {
    close();
}

void Database::close() {
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_name);
}

void Database::run(const QString& sql, const QVariantList& values, const RowReader& onRow) {
    auto prepared = m_prepared.extract(sql);
    QSqlQuery query = prepared ? std::move(prepared.mapped()) : QSqlQuery(QSqlDatabase::database(m_name));
    if (!prepared) {
        query.setForwardOnly(true);
        if (!query.prepare(sql)) {
            throw explain(query.lastError(), m_path);
        }
    }
    for (int i = 0; i < values.size(); ++i) {
        query.bindValue(i, values[i]);
    }
    if (query.exec()) {
        while (query.next()) {
            if (onRow) {
                onRow(query);
            }
        }
    }
    if (query.lastError().isValid()) {
        throw explain(query.lastError(), m_path);
    }
    query.finish();
    // Pragmas act when they are prepared, so only statements with values are kept.
    if (!values.isEmpty()) {
        m_prepared.emplace(sql, std::move(query));
    }
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QVariant result;
    run(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

void Database::write(const std::function<void()>& work, Durability durability) {
    run(durability == Durability::PowerCut ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
    transact("BEGIN IMMEDIATE", work);
}

void Database::read(const std::function<void()>& work) {
    transact("BEGIN", work);
}

void Database::transact(const QString& begin, const std::function<void()>& work) {
    run(begin);
    // After some errors SQLite has rolled back already, and this fails harmlessly.
    auto rollBack = qScopeGuard([this] { QSqlDatabase::database(m_name).rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::checkIntegrity() {
    if (const QString finding = value("PRAGMA quick_check(1)").toString(); finding != u"ok") {
        throw damagedFile(m_path, finding.section('\n', -1));
    }
}

} // namespace vivalab::study
