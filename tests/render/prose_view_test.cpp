#include "app/render/text/math_typesetter.h"
#include "app/render/text/prose_document.h"
#include "app/render/text/prose_view.h"
#include "tests/support/suite.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTest>
#include <QVBoxLayout>

using namespace vivalab::render;

namespace {

void show(ProseView& view, const QString& markdown) {
    view.setCardText(markdown);
    view.resize(400, 200);
    view.show();
    QTRY_VERIFY_WITH_TIMEOUT(mathIsIdle(), 60'000);
}

void clickFirstWord(ProseView& view) {
    QTextCursor cursor(view.document());
    cursor.setPosition(2);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(cursor).center());
}

} // namespace

class ProseViewTest : public QObject {
    Q_OBJECT
private slots:
    void typesetsMath() {
        for (const char* tex :
             {R"(\frac{a}{b})", R"(\underbrace{a+b+c+d}_{n})", R"(\begin{pmatrix}a\\b\\c\end{pmatrix})"}) {
            ProseView view(lightTheme());
            show(view, QString("$%1$").arg(tex));
            QCOMPARE(view.toPlainText(), QString(QChar::ObjectReplacementCharacter));
            const FormulaPicture picture = MathTypesetter::shared().request({tex}).value_or(FormulaPicture{});
            QVERIFY(QSvgRenderer(picture.svg).isValid());
            QCOMPARE(picture.svg.count("<svg"), 1);
            QVERIFY(picture.ascent + picture.descent > 1);
        }
    }

    void longTextIsShownWhole() {
        QScrollArea area;
        auto* view = new ProseView(lightTheme());
        view->setCardText("|a|b|\n|-|-|\n" + QString("|one|two|\n").repeated(250) + '\n' +
                          QString("word ").repeated(2500));
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->addWidget(view);
        area.setWidget(page);
        area.setWidgetResizable(true);
        area.show();
        QCOMPARE(view->toPlainText().count("two"), 250);
        for (const int width : {600, 300, 700}) {
            area.resize(width, 400);
            QTRY_VERIFY(std::abs(view->document()->textWidth() - width) < 60);
            QTRY_COMPARE(view->height(), qCeil(view->document()->size().height()));
            QTRY_COMPARE(view->verticalScrollBar()->value(), 0);
        }
    }

    void badTexShowsAsTyped() {
        ProseView view(darkTheme());
        const QString text = R"(Before $\frac{a$ and $\nosuch$, after.)";
        show(view, text);
        QCOMPARE(view.toPlainText(), text);
    }

    void copiesWhatWasTyped() {
        ProseView view(lightTheme());
        show(view, "It [grows](claim:a) [as $x^2$](claim:b) in `f`.");
        view.selectAll();
        QCOMPARE(qobject_cast<ProseDocument*>(view.document())->textOf(view.textCursor()), "It grows as $x^2$ in f.");
    }

    void textAfterATableKeepsItsDistance() {
        ProseView view(lightTheme());
        const auto heightOf = [&view](const QString& markdown) {
            view.setCardText(markdown);
            return view.heightForWidth(400);
        };
        QVERIFY(heightOf("```\nx\n```\nText") > heightOf("```\nx\n```") + heightOf("Text") + 8);
    }

    void claimLinksWorkByClickAndKeyboard() {
        ProseView view(lightTheme());
        show(view, "[Grows like $x$](claim:first) or [stays flat](claim:second)");
        const QSignalSpy claims(&view, &ProseView::claimActivated);
        QCOMPARE(view.focusPolicy(), Qt::StrongFocus);
        QFocusEvent tabbedTo(QEvent::FocusIn, Qt::TabFocusReason);
        QApplication::sendEvent(&view, &tabbedTo);
        QTest::keyClick(&view, Qt::Key_Return);
        QTest::keyClick(&view, Qt::Key_Tab);
        QTest::keyClick(&view, Qt::Key_Return);
        clickFirstWord(view);
        QCOMPARE(static_cast<const QList<QVariantList>&>(claims),
                 (QList<QVariantList>{{"first"}, {"second"}, {"first"}}));
    }

    void onlyWebLinksOpen() {
        QStringList opened;
        for (const QString& scheme : QStringList{"http", "https", "file", "ftp", "mailto", "javascript"}) {
            ProseView view(lightTheme());
            connect(&view, &ProseView::webLinkActivated, this, [&](const QUrl& url) { opened << url.toString(); });
            show(view, "[Follow this](" + scheme + "://example.invalid/a)");
            clickFirstWord(view);
        }
        QCOMPARE(opened, (QStringList{"http://example.invalid/a", "https://example.invalid/a"}));
    }
};

VIVALAB_SUITE(ProseViewTest)
#include "prose_view_test.moc"
