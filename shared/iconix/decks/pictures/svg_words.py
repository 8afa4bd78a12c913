"""The parts of SVG and CSS that only draw. Whatever is not here is left out of an artist's picture."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ELEMENTS = _words("""
    svg g defs symbol use switch style path rect circle ellipse line polyline polygon image
    text tspan textPath linearGradient radialGradient stop pattern clipPath mask marker
    filter feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur
    feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence
""")

# Each is both a CSS property and an attribute.
PROPERTIES = _words("""
    alignment-baseline background background-color baseline-shift clip clip-path clip-rule color
    color-interpolation color-interpolation-filters cx cy d direction display dominant-baseline
    fill fill-opacity fill-rule filter flood-color flood-opacity font font-family font-kerning font-size
    font-stretch font-style font-variant font-weight height image-rendering inline-size isolation
    letter-spacing lighting-color line-height marker marker-end marker-mid marker-start mask mask-type
    mix-blend-mode opacity overflow paint-order r rx ry shape-rendering stop-color stop-opacity
    stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-opacity stroke-width text-anchor text-decoration text-orientation text-rendering text-shadow
    text-transform transform transform-box transform-origin unicode-bidi vector-effect visibility
    white-space width word-spacing writing-mode x y
""")

ATTRIBUTES = PROPERTIES | _words("""
    id class viewBox preserveAspectRatio x1 x2 y1 y2 z dx dy fx fy fr points pathLength rotate offset
    textLength lengthAdjust startOffset method spacing side systemLanguage requiredExtensions
    gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits patternTransform
    clipPathUnits maskUnits maskContentUnits markerUnits markerWidth markerHeight refX refY orient
    filterUnits primitiveUnits in in2 result mode type values tableValues slope intercept amplitude exponent
    operator k1 k2 k3 k4 order kernelMatrix divisor bias targetX targetY edgeMode preserveAlpha
    surfaceScale diffuseConstant specularConstant specularExponent scale xChannelSelector yChannelSelector
    azimuth elevation stdDeviation radius pointsAtX pointsAtY pointsAtZ limitingConeAngle
    baseFrequency numOctaves seed stitchTiles
""")

FUNCTIONS = _words("""
    rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark calc min max clamp var
    matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy
    blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia
    rect inset circle ellipse polygon path not is where nth-child nth-of-type
""")
