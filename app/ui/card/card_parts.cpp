#include "app/ui/card/card_parts.h"

#include "app/evidence/reading.h"
#include "app/markdown/plain_text.h"
#include "app/render/text/long_text.h"
#include "app/render/text/prose_view.h"
#include "app/study/plan/rounds.h"
#include "app/ui/style/dressing.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/opening.h"

#include <QMouseEvent>
#include <QPlainTextEdit>

namespace vivalab::ui {
namespace {

constexpr render::ProseStyle strong{.weight = QFont::DemiBold};
constexpr render::ProseStyle small{.pixelSize = 14};

class ClickToToggle : public QObject {
public:
    ClickToToggle(render::ProseView* text, QCheckBox* box) : QObject(text), m_text(text), m_box(box) {
        text->viewport()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease) {
            const auto* click = static_cast<QMouseEvent*>(event);
            if (click->button() == Qt::LeftButton && m_text->anchorAt(click->pos()).isEmpty() &&
                !m_text->textCursor().hasSelection()) {
                m_box->click();
            }
        }
        return false;
    }

private:
    render::ProseView* m_text;
    QCheckBox* m_box;
};

/// Gives way to its neighbours with an ellipsis.
class ElidingLabel : public QLabel {
public:
    explicit ElidingLabel(const QString& words) {
        setTextFormat(Qt::PlainText);
        setText(words);
        setProperty("role", "small");
        setMinimumWidth(1);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
    }
};

/// A mark level with the first line of the text beside it.
QLayout* marked(QWidget* mark, const Part& text, int spacing = 10) {
    QBoxLayout* margin = column({mark, stretch}, 0);
    margin->setContentsMargins(0, 2, 0, 0);
    return row({margin, text}, spacing);
}

/// An exercise's question may be a paragraph.
render::ProseStyle questionStyle(const deck::Card& card) {
    constexpr qsizetype longHeading = 110;
    if (card.form == deck::Form::Diagnosis || card.form == deck::Form::Program) {
        return {};
    }
    return {.pixelSize = card.exercise && card.question.size() > longHeading ? 17 : 22, .weight = QFont::DemiBold};
}

QLayout* actions(QWidget* link, QWidget* extra) {
    return row({link, stretch, extra});
}

} // namespace

QString kindOfClaim(const deck::Claim& claim) {
    return evidence::isCalculated(claim)              ? "Calculated"
           : claim.kind == deck::ClaimKind::Simulated ? "Simulated"
           : claim.kind == deck::ClaimKind::Cited     ? "Cited"
                                                      : "Recorded";
}

QString withAlternatives(const deck::Point& point) {
    return (QStringList{point.text} + point.alternatives).join("\\\n*Or:* ");
}

QString promptOf(const deck::Library& library, const deck::Card& card) {
    constexpr int longest = 300;
    const deck::Card* whole = library.findCard(card.parent);
    const QString name = card.kind == deck::Kind::Debug ? "A run with a hidden fault"
                         : whole                        ? whole->heading() + " · " + card.title
                         : card.isConcept()             ? card.question
                                                        : card.heading();
    return (card.exercise ? study::roundTitle(card.kind) + ": " : QString()) + markdown::plainText(name.left(longest));
}

QLayout* cardHeading(const deck::Library& library, const deck::Card& card) {
    auto* title = new ElidingLabel(card.isPart() ? markdown::plainText(card.title) : library.titleOf(card.deck));
    QLabel* unverified = nullptr;
    if (card.claims.isEmpty() && card.isConcept()) {
        unverified = named("unverified", label("Not verified", "chip"));
        unverified->setToolTip("This card has no claims, so nothing in it has been tested.");
    }
    return row({title, card.difficulty.isEmpty() ? nullptr : label(capitalized(card.difficulty), "chip"), unverified});
}

CardParts::CardParts(deck::Card card, OpenClaim openClaim)
    : m_card(std::make_shared<const deck::Card>(std::move(card))), m_openClaim(std::move(openClaim)) {}

std::function<void(const QString&)> CardParts::claimOpener() const {
    return [shown = m_card, open = m_openClaim](const QString& claimId) {
        if (open) {
            open(*shown, claimId);
        }
    };
}

QWidget* CardParts::prose(const QString& markdown, render::ProseStyle style) const {
    const int size = std::exchange(style.pixelSize, Appearance::shared().zoomed(style.pixelSize));
    auto* view = followingTheme(new render::ProseView(theme(), style));
    QObject::connect(&Appearance::shared(), &Appearance::zoomChanged, view, [view, size] {
        updateInTurn(view, [view, size] { view->setPixelSize(Appearance::shared().zoomed(size)); });
    });
    view->setCardText(markdown, m_card->deckFolder, m_card->claims);
    QObject::connect(view, &render::ProseView::claimActivated, view, claimOpener());
    QObject::connect(view, &render::ProseView::webLinkActivated, view,
                     [view](const QUrl& url) { openOutside(url, view); });
    return view;
}

QWidget* CardParts::question() const {
    QWidget* view = named("question", prose(m_card->question, questionStyle(*m_card)));
    view->setAccessibleName("Question");
    return view;
}

QWidget* CardParts::hint(int index) const {
    return named("hint", noteFrame("warning", marked(iconView("hint", &render::Theme::warning, 17),
                                                     {prose(m_card->hints[index], small), 1})));
}

QWidget* CardParts::bullet(const QString& markdown) const {
    return frame({}, marked(iconView("check", &render::Theme::muted, 16), {prose(markdown, small), 1}));
}

QWidget* CardParts::tickable(QCheckBox* box, const QString& markdown) const {
    auto* text = static_cast<render::ProseView*>(prose(markdown, small));
    text->viewport()->setCursor(Qt::PointingHandCursor);
    new ClickToToggle(text, box);
    box->setAccessibleName(markdown::plainText(markdown));
    return frame({}, marked(box, {text, 1}, 8));
}

QWidget* CardParts::answer(const deck::Answer& answer) const {
    QBoxLayout* content = column({prose(answer.text)}, 6);
    if (!answer.points.isEmpty()) {
        content->addSpacing(8);
        content->addWidget(eyebrow("What a listener ticks off"));
    }
    for (const deck::Point& point : answer.points) {
        content->addWidget(bullet(withAlternatives(point)));
    }
    return cardFrame(content);
}

QWidget* CardParts::ladder() const {
    QBoxLayout* rungs = column({}, 14);
    for (const deck::Rung& rung : m_card->goDeeper) {
        rungs->addLayout(column({eyebrow(capitalized(rung.level)), prose(rung.text)}, 3));
    }
    return cardFrame(rungs);
}

QWidget* CardParts::followUp(int index, const Attempted& attempted) const {
    const deck::FollowUp& asked = m_card->followUps[index];
    QBoxLayout* content =
        column({prose(asked.question, strong), attempted.ownWords, prose(asked.answer), attempted.marks});
    for (const deck::Point& point : attempted.marks ? QList<deck::Point>() : asked.points) {
        content->addWidget(bullet(withAlternatives(point)));
    }
    content->addLayout(actions(evidenceLink(asked.claim), attempted.rating));
    return cardFrame(content);
}

QWidget* CardParts::redFlag(int index, QWidget* extra) const {
    const deck::RedFlag& flag = m_card->redFlags[index];
    QBoxLayout* text =
        column({prose(flag.text, strong), flag.correction.isEmpty() ? nullptr : prose(flag.correction),
                flag.sound.isEmpty() ? nullptr : bullet(flag.sound), actions(evidenceLink(flag.claim), extra)},
               5);
    return cardFrame(marked(iconView("flag", &render::Theme::bad), {text, 1}));
}

QWidget* CardParts::claim(const deck::Claim& shown) const {
    return frame({}, row({{prose(shown.text, small), 1}, {evidenceLink(shown.id), 0, Qt::AlignTop}}, 12));
}

QWidget* CardParts::sources() const {
    QBoxLayout* list = column({}, 8);
    for (const deck::Source& source : m_card->sources) {
        list->addWidget(sourceLink(source));
    }
    return cardFrame(list);
}

QWidget* CardParts::evidenceLink(const QString& claimId) const {
    const deck::Claim* linked = m_card->findClaim(claimId);
    if (!linked) {
        return nullptr;
    }
    const bool simulated = linked->kind == deck::ClaimKind::Simulated;
    QPushButton* link = named(
        "claim." + claimId, simulated ? button(evidence::isCalculated(*linked) ? "Calculate" : "Run it", "link", "lab")
                                      : button(kindOfClaim(*linked), "link", "library"));
    link->setAccessibleName("Evidence: " + markdown::plainText(linked->text));
    return onClick(link, link, [open = claimOpener(), claimId] { open(claimId); });
}

QWidget* ownAnswer(const QString& typed) {
    // A label lays out all of its text for every width that it is offered; a field only what is scrolled into view.
    QWidget* text = nullptr;
    if (typed.size() > render::longText) {
        auto* field = new QPlainTextEdit(typed);
        field->setWordWrapMode(render::wrapModeFor(typed));
        field->setReadOnly(true);
        field->setTabChangesFocus(true);
        field->setAccessibleName("Your answer");
        field->setFixedHeight(300);
        text = field;
    } else {
        QLabel* words = paragraph(typed);
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        text = words;
    }
    zoomFont(named("ownAnswer", text), 14);
    return frame("note", column({eyebrow("You wrote"), text, stretch}, 7), {16, 16, 16, 14});
}

QWidget* sourceLink(const deck::Source& source) {
    const QUrl url(source.url);
    QPushButton* open = nullptr;
    if (url.scheme() == "http" || url.scheme() == "https") {
        open = named("source", button(url.host().remove(QRegularExpression("^www\\.")).right(32), "link", "link"));
        open->setToolTip("<span>" + source.url.toHtmlEscaped() + "</span>");
        onClick(open, open, [url, open] { openOutside(url, open); });
    }
    return frame({}, row({{paragraph(source.title), 1}, open}, 12));
}

} // namespace vivalab::ui
