#include "app/ui/transfer/import_preview.h"

#include "app/common/saving.h"
#include "app/ui/card/card_list.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/reading_column.h"

#include <QDir>
#include <QPlainTextEdit>

#include <numeric>

namespace vivalab::ui {

namespace {

using importing::Status;

/// A failure is left for the import itself to report. The preview shows a missing picture.
void copyAttachment(const importing::Attachment& bytes, const QString& path) {
    try {
        QDir().mkpath(QFileInfo(path).path());
        std::ignore = saveFile(path, bytes());
    } catch (const std::runtime_error&) {
        QFile::remove(path);
    }
}

/// Names the file only if a folder is being imported.
QString placeIn(const importing::Plan& plan, const deck::Location& where) {
    const QString file = where.file == plan.file ? QString() : QDir(plan.file).relativeFilePath(where.file) + " · ";
    return file + (where.line > 0 ? QString("Line %1 · ").arg(where.line) : QString());
}

} // namespace

ImportPreview::ImportPreview()
    : m_list(named("importCards", new CardList(m_library))), m_page(new ReadingColumn(readingWidth, 18)) {
    setProperty("role", "card");
    QFrame* side = frame("list", column({m_list}), {6, 6, 6, 6});
    fixWidth(side, 320);
    fill(this, row({side, {m_page, 1}}, 0), {0, 0, 2, 0});
    m_list->setDetail([this](const deck::Card& card) { return describe(card); });
    connect(m_list, &CardList::currentCardChanged, this, &ImportPreview::showCurrent);
}

void ImportPreview::setPlan(const importing::Plan& plan) {
    m_plan = plan;
    m_library.cards = plan.cards;
    m_statuses.clear();
    for (qsizetype i = 0; i < plan.cards.size(); ++i) {
        m_statuses.insert(plan.cards[i].id, plan.statuses[i]);
    }
    QList<int> indices(plan.cards.size());
    std::iota(indices.begin(), indices.end(), 0);
    m_list->setCards(indices);
}

QString ImportPreview::describe(const deck::Card& card) const {
    const Status status = m_statuses.value(card.id);
    return placeIn(m_plan, card.where) + (status == Status::New       ? "New"
                                          : status == Status::Present ? "Already there"
                                                                      : "Already there, but different");
}

void ImportPreview::showCurrent() {
    m_page->reset();
    if (!m_list->currentCard()) {
        return;
    }
    deck::Card card = *m_list->currentCard();
    card.deckFolder = m_images.path();
    for (const QString& path : m_images.isValid() ? m_plan.attachmentsOf(card) : QStringList()) {
        copyAttachment(m_plan.attachments[path], m_images.filePath(path));
    }
    QStringList facts = QStringList{"Not verified", capitalized(card.difficulty)} + card.tags;
    facts.removeAll(QString());
    const CardParts parts(card);
    QBoxLayout* page = column({paragraph(facts.join(" · "), "small"), parts.question()}, 10);
    const auto add = [&](const QString& title, const QString& name, const QString& text) {
        if (!text.isEmpty()) {
            page->addSpacing(4);
            page->addWidget(eyebrow(title));
            page->addWidget(named(name, parts.prose(text)));
        }
    };
    add("Answer", "importAnswer", card.basics.text);
    add("Fuller answer", "importSolid", card.solid ? card.solid->text : QString());
    add("Hints", "importHints", card.hints.join("\n\n"));
    add("Explainer", "importExplainer", card.explainer);
    m_page->content()->addLayout(page);
}

QWidget* importWarnings(const importing::Plan& plan) {
    QStringList lines;
    for (const deck::Diagnostic& diagnostic : plan.diagnostics) {
        lines.append(placeIn(plan, diagnostic.where) + capitalized(diagnostic.message));
    }
    auto* view = named("importWarnings", new QPlainTextEdit(lines.join("\n\n")));
    view->setAccessibleName("Warnings");
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);
    return view;
}

} // namespace vivalab::ui
