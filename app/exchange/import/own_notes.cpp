#include "app/deck/library.h"
#include "app/exchange/apkg/names.h"
#include "app/exchange/apkg/own_note.h"
#include "app/exchange/import/steps.h"
#include "app/exchange/import/table.h"

#include <QFileInfo>

namespace vivalab::importing {
namespace {

/// In the order of the note type, by their names if the table has those.
QStringList ownFields(const Record& row, const Table& notes) {
    QStringList fields(apkg::ownFieldNames().size());
    qsizetype unnamed = 0;
    const bool named = std::ranges::count(notes.columns, QString("FollowUps"), &Column::name) > 0;
    for (qsizetype i = 0; i < notes.columns.size(); ++i) {
        if (!QList{Role::Guid, Role::None, Role::Topic, Role::AnkiTags}.contains(notes.columns[i].role)) {
            const qsizetype place = named ? apkg::ownFieldNames().indexOf(notes.columns[i].name) : unnamed++;
            (place >= 0 && place < fields.size() ? fields[place] : fields.emplaceBack()) = row.cells.value(i);
        }
    }
    return fields;
}

/// The card stays as it is, and the user is told of whatever the note says otherwise.
void noteReturn(const apkg::OwnNote& note, deck::Card kept, int line, Source& source) {
    const bool alike = kept.isSetExercise() ? note.edited.isEmpty() : apkg::readAlike(note.card, kept);
    const bool retagged = !kept.isSetExercise() && std::ranges::any_of(note.card.tags, [&](const QString& tag) {
        return !kept.tags.contains(tag) && !std::ranges::count(kept.tags, tag, apkg::ankiTag);
    });
    const QStringList edited = note.edited + QStringList(retagged ? 1 : 0, "tags");
    const bool differs = !alike || !edited.isEmpty();
    if (differs) {
        const QString how =
            edited.isEmpty() ? " differs from" : " was edited in Anki (" + edited.join(", ") + "), unlike";
        source.warn(line,
                    "the note " + deck::quote(kept.heading()) + how +
                        (kept.bundled ? " the bundled card" : " the card in " + QFileInfo(kept.where.file).fileName()) +
                        ", which is left as it is");
    }
    kept.where = {source.path, line, 1};
    source.returned.append({std::move(kept), differs});
}

void addOwnNote(apkg::OwnNote note, const QString& guid, int line, Source& source) {
    deck::Card& card = note.card;
    if (note.exercise) {
        return source.warn(line, "skipped: the exercise " + deck::quote(card.id) +
                                     " was exported only for reading; copy its YAML file");
    }
    // A copy that was made in Anki carries the source of its original.
    if (!guid.isEmpty() && guid != apkg::digest(card.id.toUtf8())) {
        card.id = apkg::importedId(guid);
        card.replaces.clear();
    }
    if (note.claimsAsText) {
        source.warnOnce(
            line,
            "claims that an earlier version exported, or that were edited in Anki, are kept as text in the explainer");
    }
    if (!note.flattened.isEmpty()) {
        source.warn(line, "edited in Anki, and has lost a table, a code block's language or a link to a claim: " +
                              note.flattened.join(", "));
    }
    source.add(std::move(card), line);
}

} // namespace

void readOwnNotes(const Table& notes, Source& source) {
    constexpr qsizetype longestNote = 2'000'000; // It holds its card twice.
    QStringList paths = source.keptPaths;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    const apkg::KnownCards known(deck::loadLibrary({deck::bundledDecks}, paths).cards);
    for (qsizetype done = 0; const Record& row : notes.rows) {
        source.progress.at(done++, notes.rows.size());
        const QStringList fields = ownFields(row, notes);
        if (fields.join(QString()).size() > longestNote) {
            source.warn(row.line, QString("skipped: a note may have at most %1 characters").arg(longestNote));
            continue;
        }
        const QStringList tags = row.cells.value(notes.find(Role::AnkiTags)).split(' ', Qt::SkipEmptyParts);
        const apkg::OwnNote note = apkg::readOwnNote(
            fields, tags, [&](const QString& html) { return fieldToMarkdown(html, notes.html, source, row.line); });
        const QString guid = row.cells.value(notes.find(Role::Guid));
        const deck::Card* kept = known.find(guid.isEmpty() ? apkg::digest(note.card.id.toUtf8()) : guid);
        // The user's version of a bundled card is not the bundled one.
        if (kept && (!kept->bundled || kept->isSetExercise() || note.card.replaces.isEmpty())) {
            noteReturn(note, *kept, row.line, source);
        } else {
            addOwnNote(note, guid, row.line, source);
        }
    }
}

} // namespace vivalab::importing
