#include "app/authoring/draft.h"
#include "app/authoring/new_card.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/common/privacy.h"
#include "app/deck/own_decks.h"

namespace vivalab::cli {

ExitCode newCard(const Invocation& invocation) {
    const QString id = invocation.operands().value(0);
    if (invocation.operands().size() != 1 || !authoring::canNameFile(id)) {
        throw CommandError(WrongUsage, "new takes one id of letters, digits, '-', '_' and '.', such as my-first-card; "
                                       "'deck' is reserved");
    }
    const deck::OwnDecks own(invocation.dataFolder());
    const QString folder = invocation.has("out") ? invocation.value("out") : own.defaultDeckFolder();
    const QStringList neighbours = invocation.has("out") ? QStringList{folder} : own.paths();
    if (const deck::Library there = deck::loadLibrary({}, neighbours); const deck::Card* card = there.findCard(id)) {
        throw CommandError(
            Failure,
            QString("%1:%2 already has the id '%3'").arg(card->where.file, QString::number(card->where.line), id));
    }
    const deck::Library bundled = deck::loadLibrary({deck::bundledDecks}, {});
    const deck::Card* original = bundled.findCard(id);
    const QString path = original && !invocation.has("out") ? own.placeForCopyOf(original->where.file)
                                                            : QDir(folder).filePath(id + ".yaml");
    if (QFileInfo::exists(path)) {
        throw CommandError(Failure, path + " already exists");
    }
    if (!invocation.has("out")) {
        makePrivateFolder(invocation.dataFolder());
    }
    authoring::Draft draft = original ? authoring::Draft::open(path, original->where.file)
                                      : authoring::Draft::start(path, authoring::starterText(id));
    if (!draft.save()) {
        throw CommandError(Failure, path + " already exists");
    }
    if (original) {
        printMessage("This is a copy of the bundled card with that id, and will replace it.");
    }
    printLine(path);
    return Success;
}

} // namespace vivalab::cli
