// Loaded after the TypeScript hook, which would turn import() into require(). A build keeps it, and modules need it.
const { transform } = require("../../../jest.config");

const [[, options]] = Object.values(transform);

options.module.ignoreDynamic = true;
