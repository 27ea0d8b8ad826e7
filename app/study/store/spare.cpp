#include "app/study/store/spare.h"

#include "app/study/store/paths.h"
#include "app/study/store/salvage.h"
#include "app/study/store/schema.h"
#include "app/study/store/session_json.h"

#include <QScopeGuard>

// The spare is opened only by the store's one writer, and for one change, so its file can be replaced at any time.
namespace vivalab::study {
namespace {

QString markerPath(const QString& folder) {
    return folder + "/spare.behind";
}

/// False if the spare is missing or damaged, or lacks more than `change`.
bool follow(const QString& folder, Database& store, const Change& change) {
    if (!QFileInfo::exists(sparePath(folder))) {
        return false;
    }
    const qint64 latest = readRevision(store);
    bool level = false;
    survives([&] {
        Database spare(sparePath(folder), Database::Access::ReadWrite);
        if (checkedVersion(spare) != migrations().size()) {
            return;
        }
        if (readRevision(spare) == change.before && latest == change.after) {
            spare.write([&] {
                for (const Row& row : change.rows) {
                    mergeRow(spare, row);
                }
                writeState(spare, "settings", readState(store, "settings"));
                writeRevision(spare, latest);
            });
        }
        level = readRevision(spare) == latest;
    });
    return level;
}

/// Saved before these cards were graded, their rounds would be graded again.
void dropRounds(Database& store, const QSet<QString>& graded) {
    Sessions open = sessionsFromJson(readState(store, "session").value_or(QJsonObject()));
    for (Session& session : open) {
        session.turns.removeIf([&](const Turn& turn) { return graded.contains(turn.card); });
    }
    open.removeIf([](const Session& session) { return session.turns.isEmpty(); });
    writeState(store, "session", toJson(open));
}

bool copyBack(const QString& folder, Database& store) {
    const Salvage spare = salvage(sparePath(folder));
    bool changed = false;
    QSet<QString> graded;
    for (const Row& row : spare.rows) {
        const Merged merged = mergeRow(store, row);
        changed = changed || merged != Merged::Known;
        if (merged == Merged::Added) {
            graded << row.card;
        }
    }
    if (spare.settings && (spare.revision > readRevision(store) || !readState(store, "settings"))) {
        writeState(store, "settings", spare.settings);
        changed = true;
    }
    if (changed) {
        dropRounds(store, graded);
        renewRevision(store);
    }
    return changed;
}

bool remake(const QString& folder, Database& store) {
    bool copiedBack = false;
    store.write([&] {
        checkSound(store); // A damaged store needs the spare as it is.
        copiedBack = copyBack(folder, store);
    });
    store.write([&] {
        const QTemporaryDir scratch = scratchIn(folder);
        Database(store.path(), Database::Access::ReadWrite).run("VACUUM INTO ?", {scratch.filePath("spare")});
        QFile::remove(sparePath(folder) + "-journal");
        putInPlace(scratch.filePath("spare"), sparePath(folder));
        QFile::remove(markerPath(folder));
    });
    return copiedBack;
}

} // namespace

bool updateSpare(const QString& folder, Database& store, const Change& change) {
    auto mark = qScopeGuard([&] {
        if (change.after != change.before) {
            std::ignore = QFile(markerPath(folder)).open(QIODevice::WriteOnly); // An empty file fits on a full disk.
        }
    });
    bool level = false;
    store.write([&] {
        level = follow(folder, store, change);
        if (level) {
            QFile::remove(markerPath(folder));
        }
    });
    const bool copiedBack = !level && remake(folder, store);
    mark.dismiss();
    return copiedBack;
}

void checkSpare(const QString& folder, Database& store) {
    updateSpare(folder, store);
    bool sound = false;
    store.write([&] {
        sound = survives([&] {
            Database spare(sparePath(folder), Database::Access::ReadWrite);
            checkSound(spare);
        });
    });
    if (!sound) {
        remake(folder, store);
    }
}

void discardSpare(const QString& folder) {
    if (QFile file(sparePath(folder)); file.exists() && !file.remove()) {
        throw StoreError(StoreError::Kind::ReadOnly,
                         QString("cannot replace %1: %2").arg(file.fileName(), file.errorString()));
    }
}

bool spareIsBehind(const QString& folder) {
    return QFileInfo::exists(markerPath(folder));
}

} // namespace vivalab::study
