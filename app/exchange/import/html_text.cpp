#include "app/exchange/import/html_text.h"

#include "app/exchange/import/markdown_lines.h"
#include "app/exchange/import/rewriting.h"
#include "app/exchange/import/typed_text.h"

namespace vivalab::importing {
namespace {

// Math can span tags, so a field is escaped as a whole. Until then its markup is held by control characters, which
// decoding has removed from the source.
constexpr char16_t heldMarkdown = 1;
constexpr char16_t boldStart = 2;
constexpr char16_t italicStart = 3;
constexpr char16_t emphasisEnd = 4;

QString decoded(const QString& text) {
    static const QRegularExpression entity(R"(&#?\w{1,32};)");
    QString plain = replaced(text, entity, [](const Match& match) { return decodeEntity(match.captured()); });
    return plain.removeIf([](QChar c) { return c < ' ' && c != '\n' && c != '\t'; }).replace(QChar::Nbsp, ' ');
}

QString attribute(const QString& attributes, const QString& name) {
    static const QRegularExpression pair(R"re((?<![\w-])([\w-]++)\s*+=\s*+(?|"([^"]*+)"|'([^']*+)'|(\S++)))re");
    for (const Match& match : pair.globalMatch(attributes)) {
        if (match.captured(1).toLower() == name) {
            return decoded(match.captured(2));
        }
    }
    return {};
}

QString fenceFor(const QString& code, qsizetype least) {
    qsizetype run = 0;
    for (const QChar c : code) {
        run = c == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    return QString(least, '`');
}

/// Emphasis is dropped where Markdown would show its stars instead.
QString withEmphasis(const QString& text) {
    static const QRegularExpression span(R"(([\x02\x03])( *+)([^\x02-\x04\n]*+)\x04)");
    const QString marked = replaced(text, span, [&](const Match& match) {
        const QString words = match.captured(3).trimmed();
        const QString gap = match.captured(3).endsWith(' ') ? " " : "";
        const auto fits = [&](QChar inside, qsizetype outside, bool spaced) {
            const QChar beside = spaced || outside < 0 || outside >= text.size() ? ' ' : text[outside];
            return beside.isSpace() || QStringView(u".,;:!?()").contains(beside) ||
                   (inside.isLetterOrNumber() && beside.isLetterOrNumber());
        };
        const bool shows = !words.isEmpty() &&
                           fits(words.front(), match.capturedStart() - 1, match.capturedLength(2) > 0) &&
                           fits(words.back(), match.capturedEnd(), !gap.isEmpty());
        const QString stars(!shows ? 0 : match.captured(1) == QChar(boldStart) ? 2 : 1, '*');
        return match.captured(2) + stars + words + stars + gap;
    });
    return QString(marked).removeIf([](QChar c) { return c >= QChar(boldStart) && c <= QChar(emphasisEnd); });
}

class Converter {
public:
    QString convert(const QString& html) {
        static const QRegularExpression tag = caseless(
            R"(<(/?)(a|anki-mathjax|b|blockquote|br|center|code|details|div|em|font|h[1-6]|hr|i|img|li|mark|ol|p|pre|small|span|)"
            R"(section|strong|sub|summary|sup|table|tbody|td|th|thead|tr|tt|u|ul)(\s[^<>=]*+=[^<>]*+|\s*+/?)>)");
        qsizetype done = 0;
        for (const Match& match : tag.globalMatch(html)) {
            addText(html.mid(done, match.capturedStart() - done));
            done = match.capturedEnd();
            addTag(match.captured(2).toLower(), match.capturedLength(1) == 0, match.captured(3));
        }
        addText(html.mid(done));
        endCode();
        qsizetype next = 0;
        static const QRegularExpression holder(R"(\x01)");
        return replaced(withEmphasis(typedToMarkdown(m_text)), holder,
                        [&](const Match& /*match*/) { return m_held.value(next++); })
            .trimmed();
    }

private:
    void addText(const QString& html) { (m_codeTag.isEmpty() ? m_text : m_code) += decoded(html); }

    void hold(const QString& markdown) {
        m_text += heldMarkdown;
        m_held.append(markdown);
    }

    void endCode() {
        const QString code = std::exchange(m_code, {});
        const bool isBlock = std::exchange(m_codeTag, {}) == u"pre" || code.trimmed().contains('\n');
        if (code.trimmed().isEmpty()) {
            return;
        }
        const QString fence = fenceFor(code, isBlock ? 3 : 1);
        const QString lineBreak = isBlock ? "\n" : "";
        const QString margin = isBlock ? "\n" : fence.size() > 1 ? " " : "";
        static const QRegularExpression blankEdges(R"(\A\n++|(?<!\s)\s++\z|(?<![ \t])[ \t]++(?=\n))");
        m_text += lineBreak;
        hold(fence + margin + QString(code).remove(blankEdges) + margin + fence);
        m_text += lineBreak;
    }

    void addTag(const QString& name, bool opens, const QString& attributes) {
        static const QStringList blocks =
            QString("blockquote br center details div h1 h2 h3 h4 h5 h6 hr li ol p section summary table tr ul")
                .split(' ');
        if (!m_codeTag.isEmpty()) {
            m_code += name == u"br" || (name == u"div" && opens) ? "\n" : "";
            if (name == m_codeTag && !opens) {
                endCode();
            }
        } else if (opens && (name == u"pre" || name == u"code" || name == u"tt")) {
            m_codeTag = name;
        } else if (blocks.contains(name)) {
            m_text += '\n';
            addListTag(name, opens);
        } else if (name == u"b" || name == u"strong" || name == u"i" || name == u"em") {
            addEmphasis(name == u"b" || name == u"strong" ? boldStart : italicStart, opens);
        } else {
            addInlineTag(name, opens, attributes);
        }
    }

    void addListTag(const QString& name, bool opens) {
        if (name == u"ol" || name == u"ul") {
            m_number = name == u"ol" && opens ? 1 : 0;
        } else if (name == u"li" && opens) {
            hold(m_number > 0 ? QString::number(m_number++) + ". " : "- ");
        }
    }

    /// Only the outermost is kept.
    void addEmphasis(char16_t start, bool opens) {
        const int before = std::exchange(m_emphases, std::max(m_emphases + (opens ? 1 : -1), 0));
        if (opens && before == 0) {
            m_text += start;
        } else if (!opens && before == 1) {
            m_text += emphasisEnd;
        }
    }

    void addInlineTag(const QString& name, bool opens, const QString& attributes) {
        if (name == u"img" && opens) {
            hold(imageFromHtml(attributes));
        } else if (name == u"sub" || name == u"sup") {
            m_text += !opens ? ")" : name == u"sup" ? "^(" : "_(";
        } else if ((name == u"td" || name == u"th") && opens && !m_text.endsWith('\n')) {
            m_text += " | ";
        } else if (name == u"anki-mathjax") {
            m_displayed = opens ? attribute(attributes, "block") == u"true" : m_displayed;
            m_text.append('\\').append(QString(m_displayed ? "[]" : "()").at(opens ? 0 : 1));
        } else if (name == u"a") {
            const QString address = std::exchange(m_address, attribute(attributes, "href"));
            m_text += address.isEmpty() || m_text.endsWith(address) ? "" : " (" + address + ')';
        }
    }

    QString m_text;
    QStringList m_held;
    QString m_code;
    QString m_codeTag;
    QString m_address;
    int m_number = 0;
    int m_emphases = 0;
    bool m_displayed = false;
};

} // namespace

QString htmlToMarkdown(const QString& html) {
    static const QRegularExpression unseen(R"(<style\b[^<]*+</style>|<!--[^<>]*+(?<=--)>)");
    return Converter().convert(QString(html).remove(unseen));
}

bool looksLikeHtml(const QString& text) {
    static const QRegularExpression sign = caseless(R"(<br ?/?>|</(div|b|i|p|li|span|code)>|<img |&(nbsp|lt|gt|amp);)");
    return text.contains(sign);
}

QString imageFromHtml(const QString& attributes) {
    static const QRegularExpression unsafe(R"([\[\]<>\\\n])");
    return "![" + attribute(attributes, "alt").remove(unsafe) + "](<" + attribute(attributes, "src").remove(unsafe) +
           ">)";
}

} // namespace vivalab::importing
