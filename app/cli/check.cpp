#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/deck/replacement.h"
#include "app/render/text/text_check.h"

namespace vivalab::cli {
namespace {

/// Paths are read without the bundled decks, but will be used beside them.
void compareWithBundled(deck::Library& library) {
    for (const deck::Card& original : deck::loadLibrary({deck::bundledDecks}, {}).cards) {
        if (const deck::Card* card = library.findCard(original.id)) {
            library.replaced.insert(original.id, original);
            library.diagnostics << deck::replacementWarnings(*card, original);
        }
    }
}

void printReplacements(const deck::Library& library) {
    for (const deck::Card& card : library.cards) {
        const auto original = library.replaced.constFind(card.id);
        if (original != library.replaced.cend() &&
            deck::replacementOf(card, *original) != deck::Replacement::Identical) {
            printLine(QString("%1 replaces the bundled card '%2'.").arg(card.where.file, card.id));
        }
    }
}

} // namespace

ExitCode check(const Invocation& invocation) {
    deck::Library library = invocation.library();
    if (!invocation.operands().isEmpty()) {
        compareWithBundled(library);
    }
    // The tests vouch for the text of the bundled cards, which would take seconds to check.
    QList<deck::Card> own = library.cards;
    own.removeIf([](const deck::Card& card) { return card.where.file.startsWith(deck::bundledDecks); });
    library.diagnostics << render::checkText(own);
    printDiagnostics(library.diagnostics);
    const qsizetype cardCount = invocation.selectedCards(library).size();
    if (invocation.has("json")) {
        QJsonArray array;
        for (const deck::Diagnostic& diagnostic : library.diagnostics) {
            array.append(QJsonObject{{"file", diagnostic.where.file},
                                     {"line", diagnostic.where.line},
                                     {"column", diagnostic.where.column},
                                     {"severity", diagnostic.severity == deck::Severity::Error ? "error" : "warning"},
                                     {"message", diagnostic.message}});
        }
        printJson(array);
    } else {
        printReplacements(library);
        const auto errors = std::ranges::count(library.diagnostics, deck::Severity::Error, &deck::Diagnostic::severity);
        printLine(QString("Cards read: %1. Errors: %2. Warnings: %3.")
                      .arg(cardCount)
                      .arg(errors)
                      .arg(library.diagnostics.size() - errors));
    }
    return deck::hasErrors(library.diagnostics) ? Failure : Success;
}

} // namespace vivalab::cli
