export const shortcuts = () => ({ name: 'x', setup() {} });
