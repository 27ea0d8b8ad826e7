#include "app/render/text/math_engine.h"

#include <QFile>
#include <QJSEngine>
#include <QLoggingCategory>

namespace vivalab::render {
namespace {

constexpr qsizetype longestTex = 4000;
constexpr qsizetype largestSvg = 1 << 20;
constexpr double widestInEms = 200;
constexpr double tallestInEms = 50;

QLoggingCategory::CategoryFilter previousFilter = nullptr;

/// The compiler warns about minified code's style, which nobody here can act on.
void muteCompiler(QLoggingCategory* category) {
    if (previousFilter != nullptr) {
        previousFilter(category);
    }
    if (const QByteArrayView name(category->categoryName());
        name.startsWith("qt.qml.compiler") || name.startsWith("qt.qml.usedbeforedeclared")) {
        category->setEnabled(QtWarningMsg, false);
    }
}

bool isDrawable(const FormulaPicture& picture) {
    const double height = picture.ascent + picture.descent;
    return picture.svg.size() <= largestSvg && picture.width > 0 && picture.width <= widestInEms && height > 0 &&
           std::abs(picture.ascent) + std::abs(picture.descent) <= tallestInEms;
}

} // namespace

MathEngine::MathEngine() {
    static std::once_flag once;
    std::call_once(once, [] { previousFilter = QLoggingCategory::installFilter(muteCompiler); });
}

MathEngine::~MathEngine() = default;

void MathEngine::load() {
    {
        const std::scoped_lock lock(m_mutex);
        if (m_script || m_shutDown) {
            return;
        }
        m_script = std::make_unique<QJSEngine>();
    }
    QFile bundle(":/math/mathjax.js");
    if (bundle.open(QIODevice::ReadOnly)) {
        m_script->evaluate(QString::fromUtf8(bundle.readAll()));
    }
}

void MathEngine::unload() {
    const std::scoped_lock lock(m_mutex);
    m_script.reset();
}

FormulaPicture MathEngine::typeset(const Formula& formula) {
    load();
    if (!m_script || formula.tex.size() > longestTex) {
        return {.fault = "it is too long"};
    }
    FormulaPicture picture;
    {
        const QJSValue function = m_script->globalObject().property("Vivalab").property("typeset");
        const QJSValue result = function.call({formula.tex, formula.display});
        if (result.isError()) {
            picture.fault = result.property("message").toString();
        } else if (result.property("svg").isString()) {
            picture = {.svg = result.property("svg").toString().toUtf8(),
                       .width = result.property("width").toNumber(),
                       .ascent = result.property("ascent").toNumber(),
                       .descent = result.property("descent").toNumber()};
        }
    }
    if (m_script->isInterrupted()) {
        unload(); // MathJax stopped half way, so its state cannot be trusted.
    }
    return isDrawable(picture) || !picture.fault.isEmpty() ? picture
                                                           : FormulaPicture{.fault = "it is too large, or empty"};
}

void MathEngine::interrupt() {
    const std::scoped_lock lock(m_mutex);
    if (m_script) {
        m_script->setInterrupted(true);
    }
}

void MathEngine::shutDown() {
    {
        const std::scoped_lock lock(m_mutex);
        m_shutDown = true;
    }
    interrupt();
}

} // namespace vivalab::render
