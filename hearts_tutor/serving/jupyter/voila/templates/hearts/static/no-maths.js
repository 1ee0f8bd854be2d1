// Voilà always loads MathJax, which is larger than all the rest. No lesson has a formula.
const nothing = () => {};
window.MathJax = {
  Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
};
